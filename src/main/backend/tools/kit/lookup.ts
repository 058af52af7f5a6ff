import type { Phrase } from '@shared/phrase'
import { isProblem } from '@shared/problem'
import { matchesAny } from '@shared/patterns'
import type { Backend } from '../../backend'
import type { Reference } from './fields'
import { cannotRead, noSuchRecord } from './refusals'

export function holds({ grants }: Backend, ...permissions: string[]): boolean {
  return permissions.every((permission) => matchesAny(grants.permissions, permission))
}

/** Reads at least the records with these ids that the account may see. */
type Source<Row> = (backend: Backend, ids: readonly string[]) => Promise<Row[]>

/** A source that asks for each record. The backend answers an id out of scope with a refusal, or with null. */
export function oneByOne<Row>(read: (backend: Backend, id: string) => Promise<Row | null>): Source<Row> {
  const asMissing = (error: unknown): null => {
    if (isProblem(error, 'refused')) return null
    throw error
  }
  return async (backend, ids) => {
    const rows = await Promise.all(ids.map((id) => read(backend, id).catch(asMissing)))
    return rows.filter((row) => row !== null)
  }
}

interface Definition<Row> {
  readonly noun: Phrase
  readonly searchTool: string
  reference(row: Row): Reference
  /** By the permission that each needs, best first. */
  readonly sources: Readonly<Record<string, Source<Row>>>
}

/** Finds live records by id, through whichever endpoint the account may use. */
export class Lookup<Row> {
  readonly #definition: Definition<Row>

  constructor(definition: Definition<Row>) {
    this.#definition = definition
  }

  canRead(backend: Backend): boolean {
    return this.#source(backend) !== undefined
  }

  async find(backend: Backend, id: string): Promise<Row | undefined> {
    return (await this.#read(backend, [id])).get(id)
  }

  async get(backend: Backend, id: string): Promise<Row> {
    return this.#demand(await this.#read(backend, [id]), id)
  }

  async getAll(backend: Backend, ids: readonly string[]): Promise<Row[]> {
    const found = await this.#read(backend, ids)
    return ids.map((id) => this.#demand(found, id))
  }

  /** For ids that a call names. If the account can read no such records, the backend is left to judge them. */
  async check(backend: Backend, ids: readonly string[]): Promise<Reference[]> {
    if (!this.canRead(backend)) return ids.map((id) => referenceTo(id))
    return (await this.getAll(backend, ids)).map(this.#definition.reference)
  }

  /** For ids that records hold. Those outside the account's scope are left out. */
  async names(backend: Backend, ids: readonly string[]): Promise<Map<string, string>> {
    const found = await this.#read(backend, this.canRead(backend) ? ids : [])
    return new Map(Array.from(found, ([id, row]) => [id, this.#definition.reference(row).name]))
  }

  #source(backend: Backend): Source<Row> | undefined {
    return Object.entries(this.#definition.sources).find(([permission]) => holds(backend, permission))?.[1]
  }

  async #read(backend: Backend, ids: readonly string[]): Promise<Map<string, Row>> {
    if (ids.length === 0) return new Map()
    const { noun, sources, reference } = this.#definition
    const source = this.#source(backend)
    if (!source) throw cannotRead(noun, Object.keys(sources).slice(0, 2))
    return new Map((await source(backend, [...new Set(ids)])).map((row) => [reference(row).id, row]))
  }

  #demand(found: ReadonlyMap<string, Row>, id: string): Row {
    const row = found.get(id)
    if (!row) throw noSuchRecord(this.#definition.noun, id, this.#definition.searchTool)
    return row
  }
}

/** The id stands in for a name that the account may not read. */
export function referenceTo(id: string, names?: ReadonlyMap<string, string>): Reference {
  return { id, name: names?.get(id) ?? `#${id}` }
}
