import { verbatim } from '@shared/phrase'
import { Problem, problemData, type ProblemData } from '@shared/problem'
import { keysOfType } from '@shared/resource'
import type { StoredServer } from '@main/store/mcp-servers'
import type { Demand, ToolSource } from '@main/tools/catalogue'
import type { Tool } from '@main/tools/tool'
import type { Servers } from '../config/servers'
import { isNeeded, resourcesOf } from '../connections'
import * as problems from '../problems'
import { serverTool, type ToolParts } from './server-tool'

interface SourceParts extends ToolParts {
  readonly servers: Servers
  readonly reservedNames: ReadonlySet<string>
}

/** Stands in the catalogue for a server with no tools to show, to carry the reason. No model is offered it. */
function placeholder({ name, listing }: StoredServer, reason: ProblemData | undefined): Tool {
  const unavailable = reason ?? problemData(listing ? problems.noTools(name) : problems.notStarted(name))
  return {
    name: `mcp:${name}`,
    title: verbatim(name),
    description: '',
    source: `mcp:${name}`,
    resources: resourcesOf(name),
    effect: 'external',
    schema: { type: 'object', properties: {} },
    unavailable,
    bind() {
      throw new Problem(unavailable.code, unavailable.message)
    },
  }
}

export function mcpSource(parts: SourceParts): ToolSource {
  const { servers, connections, reservedNames } = parts
  // The same tools as the same objects, which keeps their compiled schemas and what assemblies know of them.
  const built = new Map<string, { key: string; tools: Tool[] }>()

  function toolsOf(server: StoredServer, reason: ProblemData | undefined): Tool[] {
    const known = server.listing?.tools ?? []
    const key = JSON.stringify([server.revision, reason, server.listing && known.map(({ hash }) => hash)])
    const cached = built.get(server.name)
    if (cached?.key === key) return cached.tools
    const tools =
      known.length > 0
        ? known.map((tool) => serverTool(parts, server, tool, reason))
        : [placeholder(server, reason)]
    built.set(server.name, { key, tools })
    return tools
  }

  /** A tool that nobody has heard of can only be that of a server that has never been listed. */
  function namesUnknownTool(demand: Demand, stored: readonly StoredServer[]): boolean {
    const known = new Set(stored.flatMap(({ listing }) => listing?.tools.map(({ name }) => name) ?? []))
    return keysOfType(demand.resources, 'tool').some((name) => !known.has(name) && !reservedNames.has(name))
  }

  async function start(
    demand: Demand,
    stored: readonly StoredServer[],
  ): Promise<Map<string, Problem | null>> {
    const searching = namesUnknownTool(demand, stored)
    const needed = stored.filter(
      (server) => !servers.obstacle(server) && (isNeeded(server, demand) || (searching && !server.listing)),
    )
    return new Map(
      await Promise.all(needed.map(async ({ name }) => [name, await connections.of(name).ensure()] as const)),
    )
  }

  return {
    hold: (demand) => connections.hold(demand),
    async list(demand) {
      const stored = await connections.sync()
      const outcomes = demand ? await start(demand, stored) : undefined
      return (outcomes?.size ? await servers.list() : stored).flatMap((server) => {
        const failure = servers.obstacle(server) ?? outcomes?.get(server.name)
        const reason = failure ? problemData(failure) : connections.of(server.name).status(server).problem
        return toolsOf(server, reason ?? undefined)
      })
    },
  }
}
