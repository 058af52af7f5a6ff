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
    async isTrusted(source) {
      const server = await servers.find(source.replace(/^mcp:/, ''))
      return server !== undefined && servers.trustedBy(server) !== null
    },
    close: async () => void (await Promise.all([connections.close(), endpoint.close()])),
  }
}
