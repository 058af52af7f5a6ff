import type { Tool } from './tool'

/** What an assembly asks for, so that a source starts only the servers that it needs. */
export interface Demand {
  readonly resources: ReadonlySet<string>
  wants(tool: Pick<Tool, 'name' | 'resources'>): boolean
}

export interface ToolSource {
  /** Every tool that it has configured, the unavailable ones too. With no demand it starts nothing. */
  list(demand: Demand | null): Promise<readonly Tool[]>
  /** Keeps what the demand needs open, until the returned function is called. */
  hold?(demand: Demand): () => void
}

/** Every tool that is configured. Being here does not make a tool visible to a model. */
export class Catalogue {
  readonly #sources: readonly ToolSource[]

  constructor(sources: readonly ToolSource[]) {
    this.#sources = sources
  }

  /** An earlier source keeps a name that a later one repeats, so a built-in tool cannot be shadowed. */
  async list(demand: Demand | null): Promise<Tool[]> {
    const lists = await Promise.all(this.#sources.map((source) => source.list(demand)))
    const byName = new Map<string, Tool>()
    for (const tool of lists.flat()) if (!byName.has(tool.name)) byName.set(tool.name, tool)
    return [...byName.values()]
  }

  hold(demand: Demand): () => void {
    const releases = this.#sources.map((source) => source.hold?.(demand))
    return () => releases.forEach((release) => release?.())
  }
}
