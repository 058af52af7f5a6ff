import type { KnowledgeDocument } from '@shared/contract/knowledge'
import type { Identity } from '@shared/identity'
import { Columns, type Row } from './columns'
import type { Database, Sql } from './database'
import { emptyLog, withoutTrace } from './word-index'

export interface StoredDocument extends KnowledgeDocument {
  /** A file's path or a notice's id. Null for a file from the window, which knows no paths. */
  readonly origin: string | null
  readonly hash: string
}
export type DocumentKey = Pick<StoredDocument, 'kind' | 'origin' | 'name'>

const columns = new Columns<StoredDocument>({
  id: 'plain',
  kind: 'plain',
  origin: 'plain',
  name: 'plain',
  hash: 'plain',
  passages: 'plain',
  caution: 'json',
  updatedAt: 'plain',
})
const select = `SELECT ${columns.names} FROM knowledge_documents WHERE identity_id = ?`

export async function listDocuments(sql: Sql, identity: Identity): Promise<StoredDocument[]> {
  return (await sql.all<Row>(`${select} ORDER BY kind, name`, identity.id)).map(columns.read)
}

/** Files of one name from two known paths are two documents. */
export async function findDocument(
  sql: Sql,
  identity: Identity,
  { kind, origin, name }: DocumentKey,
): Promise<StoredDocument | undefined> {
  const row =
    (await sql.get<Row>(`${select} AND kind = ? AND origin = ?`, identity.id, kind, origin)) ??
    (await sql.get<Row>(
      `${select} AND kind = ? AND name = ? AND (origin IS NULL OR ? IS NULL) ORDER BY origin`,
      identity.id,
      kind,
      name,
      origin,
    ))
  return row && columns.read(row)
}

export async function insertDocument(
  sql: Sql,
  identity: Identity,
  { kind, name }: DocumentKey,
): Promise<number> {
  const [{ id }] = (await sql.all(
    `INSERT INTO knowledge_documents (identity_id, kind, name, hash, passages, updated_at)
     VALUES (?, ?, ?, '', 0, 0) RETURNING id`,
    identity.id,
    kind,
    name,
  )) as [{ id: number }]
  return id
}

export async function updateDocument(sql: Sql, document: StoredDocument): Promise<void> {
  await sql.run(
    `UPDATE knowledge_documents SET (${columns.names}) = (${columns.slots}) WHERE id = ?`,
    ...columns.values(document),
    document.id,
  )
}

/** Nothing of them stays in the database's files. Resolves to how many there were. */
export async function deleteDocuments(
  db: Database,
  identity: Identity,
  ids: readonly number[],
): Promise<number> {
  const chosen = 'FROM knowledge_documents WHERE identity_id = ? AND id IN (SELECT value FROM json_each(?))'
  const values = [identity.id, JSON.stringify(ids)]
  const deleted = await db.transaction(async (sql) => {
    const passages = await sql.get<{ count: number }>(
      `SELECT count(*) AS count FROM knowledge_passages WHERE document_id IN (SELECT id ${chosen})`,
      ...values,
    )
    return withoutTrace(sql, 'knowledge_words', passages?.count ?? 0, () =>
      sql.run(`DELETE ${chosen}`, ...values),
    )
  })
  if (deleted > 0) await emptyLog(db)
  return deleted
}

export async function hasDocuments(sql: Sql, identity: Identity): Promise<boolean> {
  return (await sql.get(`${select} LIMIT 1`, identity.id)) !== undefined
}
