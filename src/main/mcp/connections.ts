import type { StoredServer } from '@main/store/mcp-servers'
import type { Demand } from '@main/tools/catalogue'
import { Connection, type ConnectionParts } from './connection'

/** The resources that switch on a whole server, or one of its tools. */
export function resourcesOf(server: string, original?: string): string[] {
  return original === undefined ? [`mcp:${server}`] : [`mcp:${server}`, `mcp:${server}/${original}`]
}

export function isNeeded({ name, listing }: StoredServer, demand: Demand): boolean {
  const named = [...demand.resources].some((resource) => `${resource}/`.startsWith(`mcp:${name}/`))
  const tools = listing?.tools ?? []
  return (
    named ||
    tools.some((tool) =>
      demand.wants({ name: tool.name, resources: resourcesOf(name, tool.definition.name) }),
    )
  )
}

/** A connection for each server, and the assemblies that keep them open. */
export class Connections {
  readonly #parts: ConnectionParts
  readonly #byServer = new Map<string, Connection>()
  readonly #holds = new Set<{ demand: Demand }>()

  constructor(parts: Omit<ConnectionParts, 'isHeld'>) {
    const isHeld = async (name: string): Promise<boolean> => {
      const server = await parts.servers.get(name)
      return [...this.#holds].some(({ demand }) => isNeeded(server, demand))
    }
    this.#parts = { ...parts, isHeld }
  }

  of(server: string): Connection {
    const connection = this.#byServer.get(server) ?? new Connection(server, this.#parts)
    this.#byServer.set(server, connection)
    return connection
  }

  hold(demand: Demand): () => void {
    const hold = { demand }
    this.#holds.add(hold)
    return () => {
      this.#holds.delete(hold)
      for (const connection of this.#byServer.values()) connection.touch()
    }
  }

  /** The stored servers, once the connections agree with them: another process may have changed any. */
  async sync(): Promise<StoredServer[]> {
    const servers = await this.#parts.servers.list()
    await Promise.all(
      Array.from(this.#byServer, async ([name, connection]) => {
        const server = servers.find((candidate) => candidate.name === name)
        if (server) return connection.follow(server)
        this.#byServer.delete(name)
        return connection.close()
      }),
    )
    return servers
  }

  async close(): Promise<void> {
    await Promise.all(Array.from(this.#byServer.values(), (connection) => connection.close()))
  }
}
