import { passagesAround, type Passage } from '@shared/document'
import type { Identity } from '@shared/identity'
import type { Sql } from './database'
import { indexPassages } from './knowledge-search'
import { areFew, inPlace } from './word-index'

export type NewPassage = Omit<Passage, 'id' | 'document'>

/** What an update deleted. */
export interface Replaced {
  readonly passages: number
  /** Their words stay in the index until it is rewritten. */
  readonly wordsLeft: boolean
}

/** Between batches the main thread is free for other work. */
const batchSize = 100

export const selectPassages = `SELECT passage.id, name AS document, page, heading, text
  FROM knowledge_passages AS passage JOIN knowledge_documents AS owner ON owner.id = document_id`

/** Many small updates cost more in place than one rewrite that they share, so the `earlier` ones count too. */
async function deletePassages(sql: Sql, ids: readonly number[], earlier: number): Promise<Replaced> {
  if (ids.length === 0) return { passages: 0, wordsLeft: false }
  const remove = (): Promise<number> =>
    sql.run(
      'DELETE FROM knowledge_passages WHERE id IN (SELECT value FROM json_each(?))',
      JSON.stringify(ids),
    )
  return (await areFew(sql, 'knowledge_words', earlier + ids.length))
    ? { passages: await inPlace(sql, 'knowledge_words', remove), wordsLeft: false }
    : { passages: await remove(), wordsLeft: true }
}

/** A passage that is still there keeps its id, and so its citations and its vector. */
export async function replacePassages(
  sql: Sql,
  identity: Identity,
  document: { id: number; name: string },
  passages: readonly NewPassage[],
  replacedEarlier = 0,
): Promise<Replaced> {
  const keyOf = ({ heading, text }: NewPassage): string => `${heading}\n${text}`
  const old = await sql.all<Passage>(`${selectPassages} WHERE document_id = ?`, document.id)
  const unclaimed = new Map(
    old.filter((one) => one.document === document.name).map((one) => [keyOf(one), one.id]),
  )
  const placed = passages.map((passage, position) => {
    const id = unclaimed.get(keyOf(passage))
    unclaimed.delete(keyOf(passage))
    return { ...passage, position, id }
  })

  const kept = placed.flatMap(({ id, position, page }) => (id ? [{ id, position, page }] : []))
  const keptIds = new Set(kept.map(({ id }) => id))
  const gone = old.map(({ id }) => id).filter((id) => !keptIds.has(id))
  const replaced = await deletePassages(sql, gone, replacedEarlier)
  await sql.run(
    `UPDATE knowledge_passages SET position = value ->> 'position', page = value ->> 'page'
     FROM json_each(?) WHERE knowledge_passages.id = value ->> 'id'`,
    JSON.stringify(kept),
  )

  const fresh = placed.filter(({ id }) => !id)
  for (let start = 0; start < fresh.length; start += batchSize) {
    const inserted = await sql.all<Pick<Passage, 'id' | 'heading' | 'text'>>(
      `INSERT INTO knowledge_passages (identity_id, document_id, position, page, heading, text)
       SELECT ?, ?, value ->> 'position', value ->> 'page', value ->> 'heading', value ->> 'text' FROM json_each(?)
       RETURNING id, heading, text`,
      identity.id,
      document.id,
      JSON.stringify(fresh.slice(start, start + batchSize)),
    )
    await indexPassages(sql, identity, document.name, inserted)
  }
  return replaced
}

/** In the order of the ids. */
export function findPassages(sql: Sql, identity: Identity, ids: readonly number[]): Promise<Passage[]> {
  return sql.all(
    `${selectPassages} JOIN json_each(?) AS wanted ON wanted.value = passage.id
     WHERE owner.identity_id = ? ORDER BY wanted.key`,
    JSON.stringify(ids),
    identity.id,
  )
}

export async function passagesAt(
  sql: Sql,
  identity: Identity,
  place: { passageId: number } | { documentId: number },
): Promise<Passage[]> {
  const centre =
    'documentId' in place
      ? { ...place, position: passagesAround }
      : await sql.get<{ documentId: number; position: number }>(
          'SELECT document_id AS documentId, position FROM knowledge_passages WHERE id = ?',
          place.passageId,
        )
  if (!centre) return []
  return sql.all(
    `${selectPassages} WHERE owner.identity_id = ? AND document_id = ? AND position BETWEEN ? AND ? ORDER BY position`,
    identity.id,
    centre.documentId,
    centre.position - passagesAround,
    centre.position + passagesAround,
  )
}
