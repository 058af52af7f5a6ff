import type { Agent, Origin, Pack } from '@shared/agent'
import type { ProblemData } from '@shared/problem'
import type { Skill } from '@shared/skill'
import type { EventBus } from '../event-bus'
import type { Database, Sql } from '../store/database'
import { advanceLibraryRevision, libraryRevision, listDefinitions } from '../store/definitions'
import { latestPromptVersions } from '../store/prompt-versions'

export interface Definitions {
  readonly agents: readonly Agent[]
  readonly packs: readonly Pack[]
  readonly skills: readonly Skill[]
}

/** What is there before anybody edits anything. */
export interface Base {
  readonly shipped: Definitions
  readonly provided: Definitions
  /** Why a provided pack was left out. */
  readonly problems: readonly ProblemData[]
}

export interface Entry<Definition> {
  readonly definition: Definition
  readonly origin: Origin
  /** What a reset brings back. Null unless a shipped or provided definition was edited. */
  readonly original: Definition | null
}

export type Shelf<Definition> = ReadonlyMap<string, Entry<Definition>>

/** The library at one moment. It never changes, so what is derived from it can be kept with it. */
export interface Snapshot {
  readonly agents: Shelf<Agent>
  readonly packs: Shelf<Pack>
  readonly skills: Shelf<Skill>
  readonly problems: readonly ProblemData[]
}

function shelve<Definition>(
  base: Base,
  pick: (definitions: Definitions) => [string, Definition][],
  stored: ReadonlyMap<string, Definition>,
): Map<string, Entry<Definition>> {
  const shelf = new Map<string, Entry<Definition>>()
  for (const origin of ['shipped', 'provided'] as const) {
    for (const [key, definition] of pick(base[origin])) shelf.set(key, { definition, origin, original: null })
  }
  for (const [key, definition] of stored) {
    const beneath = shelf.get(key)
    shelf.set(key, { definition, origin: beneath?.origin ?? 'own', original: beneath?.definition ?? null })
  }
  return shelf
}

async function readSnapshot(sql: Sql, base: Base, complete: (pack: Pack) => Pack): Promise<Snapshot> {
  const [storedAgents, storedPacks, storedSkills, versions] = await Promise.all([
    listDefinitions(sql, 'agent'),
    listDefinitions(sql, 'pack'),
    listDefinitions(sql, 'skill'),
    latestPromptVersions(sql),
  ])
  // A prompt that came with an upgrade counts as the version after the last one stored.
  const versioned = (agent: Agent): Agent => {
    const latest = versions.get(agent.key)
    return latest
      ? { ...agent, promptVersion: latest.version + Number(latest.prompt !== agent.prompt) }
      : agent
  }
  const packs = shelve(base, (all) => all.packs.map((pack) => [pack.key, pack]), storedPacks)
  for (const [key, entry] of packs) packs.set(key, { ...entry, definition: complete(entry.definition) })
  return {
    agents: shelve(base, (all) => all.agents.map((agent) => [agent.key, versioned(agent)]), storedAgents),
    packs,
    skills: shelve(base, (all) => all.skills.map((skill) => [skill.name, skill]), storedSkills),
    problems: base.problems,
  }
}

/** The agents, packs and skills of the data folder. */
export class Library {
  readonly #db: Database
  readonly #events: EventBus
  readonly #loadBase: () => Promise<Base>
  readonly #completePack: (pack: Pack) => Pack
  #base: Promise<Base> | undefined
  #kept: { revision: number; snapshot: Snapshot } | undefined

  constructor(
    db: Database,
    events: EventBus,
    loadBase: () => Promise<Base>,
    completePack: (pack: Pack) => Pack,
  ) {
    this.#db = db
    this.#events = events
    this.#loadBase = loadBase
    this.#completePack = completePack
  }

  /** Costs one small query while nothing has changed, here or in another process. */
  async snapshot(sql: Sql = this.#db): Promise<Snapshot> {
    const base = await (this.#base ??= this.#loadBase())
    const revision = await libraryRevision(sql)
    if (this.#kept?.revision === revision) return this.#kept.snapshot
    const snapshot = await readSnapshot(sql, base, this.#completePack)
    this.#kept = { revision, snapshot }
    return snapshot
  }

  /** All of `work` is stored, or none of it. */
  async change(work: (sql: Sql, before: Snapshot) => Promise<void>): Promise<void> {
    // The base may need the database too, so it is loaded before the transaction begins.
    await this.snapshot()
    await this.#db.transaction(async (sql) => {
      await work(sql, await this.snapshot(sql))
      await advanceLibraryRevision(sql)
    })
    this.#events.changed('library')
  }
}

export function definitionsOf<Definition>(shelf: Shelf<Definition>, keys: Iterable<string>): Definition[] {
  return [...new Set(keys)].toSorted().flatMap((key) => shelf.get(key)?.definition ?? [])
}
