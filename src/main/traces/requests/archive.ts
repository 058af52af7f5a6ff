import { LRUCache } from 'lru-cache'
import type { Secrets } from '../../secrets/secrets'
import type { Sql } from '../../store/database'
import {
  findBaseId,
  hasRequestBefore,
  insertRequests,
  listBuiltOnOlder,
  listEdits,
  storeWhole,
  type RequestKey,
  type RequestPlace,
  type StoredRequest,
} from '../../store/traces-requests'
import { applyEdits, editsBetween, noParts, partsOf, type Parts } from './edits'

export interface SentRequest extends RequestPlace {
  readonly body: string
}

interface Base {
  readonly id: string | null
  readonly parts: Parts
}

/** The conversation holds each image already. */
function withoutImages(body: string): string {
  return body.replace(/("data:image\/\w+;base64,)[^"]+/g, '$1[image]')
}

/** Keeps each request as what it changed in the one before, so that a history is stored once. */
export class RequestArchive {
  readonly #secrets: Secrets
  /** The requests that the next ones will build on, which saves reading them back. */
  readonly #latest = new LRUCache<string, Parts>({
    max: 32,
    maxSize: 8_000_000,
    sizeCalculation: (parts) => parts.reduce((size, part) => size + part.length, 1),
  })

  constructor(secrets: Secrets) {
    this.#secrets = secrets
  }

  async add(sql: Sql, requests: readonly SentRequest[]): Promise<void> {
    const rows: StoredRequest[] = []
    const bases = new Map<string, Base>()
    for (const { body, ...place } of requests) {
      const thread = `${place.series} ${place.thread}`
      const base = bases.get(thread) ?? (await this.#storedBase(sql, place))
      // Most of a body is its tools, which seldom change and were cleaned when they last did.
      const parts = partsOf(body).map((part, at) =>
        part === base.parts[at] ? part : this.#secrets.redact(withoutImages(part)),
      )
      rows.push({ ...place, baseId: base.id, edits: editsBetween(base.parts, parts) })
      bases.set(thread, { id: place.id, parts })
    }
    await insertRequests(sql, rows)
    for (const { id, parts } of bases.values()) if (id) this.#latest.set(id, parts)
  }

  async read(sql: Sql, key: RequestKey): Promise<string | null> {
    return this.#secrets.redact((await this.#rebuild(sql, key)).join('')) || null
  }

  /** Makes every request from `time` on stand without those before it. */
  async detachFrom(sql: Sql, time: number): Promise<void> {
    if (!(await hasRequestBefore(sql, time))) return
    for (const key of await listBuiltOnOlder(sql, time))
      await storeWhole(sql, key, editsBetween(noParts, await this.#rebuild(sql, key)))
  }

  async #storedBase(sql: Sql, place: RequestPlace): Promise<Base> {
    const id = await findBaseId(sql, place)
    return {
      id,
      parts: id ? (this.#latest.get(id) ?? (await this.#rebuild(sql, { ...place, id }))) : noParts,
    }
  }

  async #rebuild(sql: Sql, key: RequestKey): Promise<Parts> {
    return (await listEdits(sql, key)).reduce(applyEdits, noParts)
  }
}
