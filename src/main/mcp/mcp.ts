import { innerToolNames } from '@shared/agent'
import type { mcpContract } from '@shared/contract/mcp'
import type { Routes } from '@main/dispatch'
import type { Foundation } from '@main/foundation'
import type { ToolSource } from '@main/tools/catalogue'
import { Servers } from './config/servers'
import { Connections } from './connections'
import { Elicitations } from './elicitations'
import { createEndpoint, type EndpointNeeds } from './endpoint/endpoint'
import { clientRoutes } from './routes'
import { defaultTimings, type Timings } from './timings'
import { mcpSource } from './tools/source'

export interface Mcp {
  readonly source: ToolSource
  readonly routes: Routes<typeof mcpContract>
  /** Those that may be used. */
  servers(): Promise<{ key: string; name: string }[]>
  /** What it runs or where it is, with secrets masked. */
  describe(key: string): Promise<{ command: string; args: string[] } | { url: string } | undefined>
  /** Whether the server behind a tool's `source` may be sent company data without a further question. */
  isTrusted(source: string): Promise<boolean>
  close(): Promise<void>
}

interface Needs extends EndpointNeeds {
  /** The built-in tools' names, which no server's tool is given. */
  readonly reservedNames: ReadonlySet<string>
}

export function createMcp(foundation: Foundation, needs: Needs, timings: Timings = defaultTimings): Mcp {
  const reservedNames = new Set([...needs.reservedNames, ...innerToolNames])
  const servers = new Servers(foundation)
  const elicitations = new Elicitations(foundation)
  const shared = { ...foundation, servers, elicitations, reservedNames, timings }
  const connections = new Connections(shared)
  const endpoint = createEndpoint(foundation, needs)

  return {
    source: mcpSource({ ...shared, connections }),
    routes: { ...clientRoutes({ ...shared, env: foundation.host.env, connections }), ...endpoint.routes },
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
    close: async () => void (await Promise.all([connections.close(), endpoint.close()])),
  }
}
