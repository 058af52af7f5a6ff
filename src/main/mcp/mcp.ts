import type { mcpClientContract } from '@shared/contract/mcp'
import type { Identity } from '@shared/identity'
import type { Routes } from '@main/dispatch'
import type { Foundation } from '@main/foundation'
import type { ToolSource } from '@main/tools/catalogue'
import { Servers } from './config/servers'
import { Connections } from './connections'
import { Elicitations } from './elicitations'
import { clientRoutes } from './routes'
import { defaultTimings, type Timings } from './timings'
import { mcpSource } from './tools/source'

export interface Mcp {
  readonly source: ToolSource
  readonly routes: Routes<typeof mcpClientContract>
  /** Those that may be used. */
  servers(): Promise<{ key: string; name: string }[]>
  /** What it runs or where it is, with secrets masked. */
  describe(key: string): Promise<{ command: string; args: string[] } | { url: string } | undefined>
  /** Whether the server behind a tool's `source` may be sent company data without a further question. */
  isTrusted(source: string): Promise<boolean>
  /** Whether a server waits for the person's answer in this conversation. */
  isAsking(identity: Identity, conversationId: string): Promise<boolean>
  close(): Promise<void>
}

interface Needs {
  /** The names of the built-in and inner tools, which no server's tool is given. */
  readonly reservedNames: ReadonlySet<string>
}

export function createMcp(
  foundation: Foundation,
  { reservedNames }: Needs,
  timings: Timings = defaultTimings,
): Mcp {
  const servers = new Servers(foundation)
  const elicitations = new Elicitations(foundation)
  const shared = { ...foundation, servers, elicitations, reservedNames, timings }
  const connections = new Connections(shared)

  return {
    source: mcpSource({ ...shared, connections }),
    routes: clientRoutes({ ...shared, env: foundation.host.env, connections }),
    servers: async () => (await servers.usable()).map(({ name }) => ({ key: name, name })),
    async describe(key) {
      const config = (await servers.find(key))?.config
      return (
        config &&
        (config.transport === 'stdio' ? { command: config.command, args: config.args } : { url: config.url })
      )
    },
    async isTrusted(source) {
      const server = await servers.find(source.replace(/^mcp:/, ''))
      return server !== undefined && servers.trustedBy(server) !== null
    },
    isAsking: async (identity, id) =>
      elicitations.list(identity).some(({ conversationId }) => conversationId === id),
    close: () => connections.close(),
  }
}
