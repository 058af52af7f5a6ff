import { embeddingModelSchema, type EmbeddingModel } from '@shared/contract/knowledge'
import type { Identity } from '@shared/identity'
import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import type { Embedder } from '../models/embedder'
import { contactsIn } from '../privacy/contacts'
import type { Database } from '../store/database'
import {
  countUnembedded,
  deleteVectors,
  eachPageOfVectors,
  listUnembedded,
  putVector,
} from '../store/knowledge-vectors'
import { Setting } from '../store/setting'

/** The most that Alibaba's models take at once. */
const batchSize = 10
const queryLimitMs = 15_000

export type EmbedderFor = (model: EmbeddingModel, identity: Identity) => Promise<Embedder>

/** What is sent off the company's own servers holds no phone number or e-mail address. */
function withoutContacts(text: string): string {
  return contactsIn(text).reduce((rest, contact) => rest.replaceAll(contact, ' '), text)
}

/** A byte for each dimension ranks as four do, since only the direction counts. */
function packed(vector: readonly number[]): Buffer {
  const largest = Math.max(...vector.map(Math.abs)) || 1
  return Buffer.from(Int8Array.from(vector, (value) => Math.round((value / largest) * 127)).buffer)
}

/** In proportion to the cosine, for one query. */
function closeness(query: readonly number[], stored: Buffer): number {
  if (stored.length !== query.length) {
    throw new Problem(
      'embedding_changed',
      phrase(
        '嵌入模型的向量长度变了。请在“设置 › 知识库”中关闭后重新设置。',
        'The embedding model’s vectors have changed length. Switch it off and on in Settings › Knowledge.',
      ),
    )
  }
  const vector = new Int8Array(stored.buffer, stored.byteOffset, stored.length)
  let product = 0
  let squares = 0
  for (let index = 0; index < vector.length; index += 1) {
    const value = vector[index] ?? 0
    product += value * (query[index] ?? 0)
    squares += value * value
  }
  return product / Math.sqrt(squares || 1)
}

/** Search by meaning, through the embedding model that an identity chose. */
export class Meaning {
  readonly #db: Database
  readonly #embedderFor: EmbedderFor
  readonly #setting: Setting<EmbeddingModel | null>

  constructor(db: Database, embedderFor: EmbedderFor) {
    this.#db = db
    this.#embedderFor = embedderFor
    this.#setting = new Setting(db, 'embeddingModel', embeddingModelSchema.nullable(), null)
  }

  model(identity: Identity): Promise<EmbeddingModel | null> {
    return this.#setting.of(identity).get()
  }

  /** One model's vectors mean nothing to another. */
  async setModel(identity: Identity, model: EmbeddingModel | null, signal: AbortSignal): Promise<void> {
    if (model) await this.#embed(identity, model, ['test'], signal)
    if (JSON.stringify(model) === JSON.stringify(await this.model(identity))) return
    await deleteVectors(this.#db, identity)
    await this.#setting.of(identity).update(() => model)
  }

  async unembedded(identity: Identity): Promise<number> {
    return (await this.model(identity)) ? countUnembedded(this.#db, identity) : 0
  }

  async embedSome(identity: Identity, signal: AbortSignal): Promise<void> {
    const model = await this.model(identity)
    const passages = model ? await listUnembedded(this.#db, identity, batchSize) : []
    if (!model || passages.length === 0) return
    const texts = passages.map(({ document, heading, text }) => `${document} ${heading}\n${text}`)
    const vectors = await this.#embed(identity, model, texts, signal)
    await this.#db.transaction(async (sql) => {
      signal.throwIfAborted()
      for (const [index, { id }] of passages.entries())
        await putVector(sql, { id, vector: packed(vectors[index] ?? []) })
    })
  }

  /** The ids of the closest passages. None when no model is set. */
  async rank(identity: Identity, query: string, count: number, signal: AbortSignal): Promise<number[]> {
    const model = await this.model(identity)
    if (!model) return []
    const [sought = []] = await this.#embed(
      identity,
      model,
      [query],
      AbortSignal.any([signal, AbortSignal.timeout(queryLimitMs)]),
    )
    let best: { id: number; score: number }[] = []
    for await (const page of eachPageOfVectors(this.#db, identity)) {
      const scored = page.map(({ id, vector }) => ({ id, score: closeness(sought, vector) }))
      best = [...best, ...scored].sort((one, other) => other.score - one.score).slice(0, count)
    }
    return best.map(({ id }) => id)
  }

  async #embed(
    identity: Identity,
    model: EmbeddingModel,
    texts: readonly string[],
    signal: AbortSignal,
  ): Promise<number[][]> {
    const embedder = await this.#embedderFor(model, identity)
    return embedder.embed(embedder.companyOwned ? texts : texts.map(withoutContacts), signal)
  }
}
