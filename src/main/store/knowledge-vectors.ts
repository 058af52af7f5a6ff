import type { Passage } from '@shared/document'
import type { Identity } from '@shared/identity'
import type { Sql } from './database'
import { selectPassages } from './knowledge-passages'

export interface StoredVector {
  readonly id: number
  readonly vector: Buffer
}

const pageSize = 2000

// Both are asked for each batch that is embedded, so they read only the two indexes and never a row.
export async function countUnembedded(sql: Sql, identity: Identity): Promise<number> {
  const row = await sql.get<{ count: number }>(
    `SELECT (SELECT count(*) FROM knowledge_passages WHERE identity_id = ?1)
       - (SELECT count(*) FROM knowledge_vectors WHERE identity_id = ?1) AS count`,
    identity.id,
  )
  return row?.count ?? 0
}

export function listUnembedded(sql: Sql, identity: Identity, count: number): Promise<Passage[]> {
  return sql.all(
    `${selectPassages} WHERE passage.id IN (
       SELECT id FROM knowledge_passages WHERE identity_id = ?1
       EXCEPT SELECT passage_id FROM knowledge_vectors WHERE identity_id = ?1 ORDER BY 1 LIMIT ?2)`,
    identity.id,
    count,
  )
}

/** A passage that was deleted meanwhile gets none. */
export async function putVector(sql: Sql, { id, vector }: StoredVector): Promise<void> {
  await sql.run(
    'INSERT OR REPLACE INTO knowledge_vectors SELECT id, identity_id, ? FROM knowledge_passages WHERE id = ?',
    vector,
    id,
  )
}

export async function deleteVectors(sql: Sql, identity: Identity): Promise<void> {
  await sql.run('DELETE FROM knowledge_vectors WHERE identity_id = ?', identity.id)
}

/** A page at a time, so that they are never all in memory. */
export async function* eachPageOfVectors(sql: Sql, identity: Identity): AsyncGenerator<StoredVector[]> {
  for (let after: number | undefined = 0; after !== undefined;) {
    const page: StoredVector[] = await sql.all(
      `SELECT passage_id AS id, vector FROM knowledge_vectors WHERE identity_id = ? AND passage_id > ?
       ORDER BY passage_id LIMIT ?`,
      identity.id,
      after,
      pageSize,
    )
    yield page
    after = page.at(-1)?.id
  }
}
