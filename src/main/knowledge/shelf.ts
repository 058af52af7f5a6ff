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
import { purgeDeletedWords } from '../store/knowledge-search'
import { passagesOf } from './passages'
import type { Reader } from './read/reader'

/** A purge rewrites the whole index, so the updates of one import share it. */
const purgeAfterMs = 5000

export interface Source extends DocumentKey {
  readonly format: Format
  readonly bytes: Buffer
}

/** Puts documents into the knowledge base and takes them out, each whole or not at all. */
export class Shelf {
  readonly #foundation: Pick<Foundation, 'db' | 'events'>
  readonly #reader: Reader
  #purgeDue: NodeJS.Timeout | undefined

  constructor(foundation: Pick<Foundation, 'db' | 'events'>, reader: Reader) {
    this.#foundation = foundation
    this.#reader = reader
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
      if (await replacePassages(sql, identity, { id, name: key.name }, passages)) this.#purgeSoon()
      await updateDocument(sql, { ...key, ...facts, id, origin: key.origin ?? old?.origin ?? null })
      signal.throwIfAborted()
      return { ...facts, status: old ? 'updated' : 'added' }
    })
    events.changed('knowledge', identity)
    return addition
  }

  async remove(identity: Identity, ids: readonly number[]): Promise<void> {
    if ((await deleteDocuments(this.#foundation.db, identity, ids)) === 0) return
    if (this.#purgeDue) await this.#purge()
    this.#foundation.events.changed('knowledge', identity)
  }

  async close(): Promise<void> {
    if (this.#purgeDue) await this.#purge()
  }

  #purgeSoon(): void {
    clearTimeout(this.#purgeDue)
    // One that fails is still due, and is tried again on closing.
    this.#purgeDue = setTimeout(() => void this.#purge().catch(() => undefined), purgeAfterMs)
  }

  async #purge(): Promise<void> {
    clearTimeout(this.#purgeDue)
    await purgeDeletedWords(this.#foundation.db)
    this.#purgeDue = undefined
  }
}
