import type { Addition } from '@shared/contract/knowledge'
import type { Format } from '@shared/document'
import type { Identity } from '@shared/identity'
import type { Foundation } from '../foundation'
import { sha256 } from '../hash'
import {
  deleteDocuments,
  findDocument,
  insertDocument,
  updateDocument,
  type DocumentKey,
} from '../store/knowledge-documents'
import { replacePassages } from '../store/knowledge-passages'
import { passagesOf } from './passages'
import { Purge } from './purge'
import type { Reader } from './read/reader'

export interface Source extends DocumentKey {
  readonly format: Format
  readonly bytes: Buffer
}

/** Puts documents into the knowledge base and takes them out, each whole or not at all. */
export class Shelf {
  readonly #foundation: Pick<Foundation, 'db' | 'events'>
  readonly #reader: Reader
  readonly #purge: Purge

  constructor(foundation: Pick<Foundation, 'db' | 'events'>, reader: Reader) {
    this.#foundation = foundation
    this.#reader = reader
    this.#purge = new Purge(foundation.db)
  }

  async add(identity: Identity, { format, bytes, ...key }: Source, signal: AbortSignal): Promise<Addition> {
    const { db, events } = this.#foundation
    const hash = sha256(bytes)
    const known = await findDocument(db, identity, key)
    const isSame = known?.hash === hash && (key.kind === 'file' || known.name === key.name)
    if (isSame) return { ...known, status: 'unchanged' }

    const content = await this.#reader.read({ format, bytes }, signal)
    const passages = passagesOf(content)
    const facts = { hash, passages: passages.length, caution: content.caution ?? null, updatedAt: Date.now() }
    const addition = await db.transaction(async (sql): Promise<Addition> => {
      const old = await findDocument(sql, identity, key)
      const id = old?.id ?? (await insertDocument(sql, identity, key))
      const replaced = await replacePassages(
        sql,
        identity,
        { id, name: key.name },
        passages,
        this.#purge.passages,
      )
      await updateDocument(sql, { ...key, ...facts, id, origin: key.origin ?? old?.origin ?? null })
      signal.throwIfAborted()
      this.#purge.soon(replaced)
      return { ...facts, status: old ? 'updated' : 'added' }
    })
    events.changed('knowledge', identity)
    return addition
  }

  async remove(identity: Identity, ids: readonly number[]): Promise<void> {
    if ((await deleteDocuments(this.#foundation.db, identity, ids)) === 0) return
    await this.#purge.now()
    this.#foundation.events.changed('knowledge', identity)
  }

  close(): Promise<void> {
    return this.#purge.now()
  }
}
