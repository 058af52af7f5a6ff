import type { Conversation, Shelf, TurnStatus } from '@shared/conversation'
import type { Identity } from '@shared/identity'
import { Columns, type Row } from './columns'
import type { Database, Sql } from './database'
import { withoutTrace } from './word-index'

const columns = new Columns<Conversation>({
  id: 'plain',
  title: 'plain',
  resources: 'json',
  modelId: 'plain',
  shelf: 'plain',
  version: 'plain',
  updatedAt: 'plain',
})

export async function insertConversation(
  sql: Sql,
  identity: Identity,
  conversation: Conversation,
): Promise<void> {
  await sql.run(
    `INSERT INTO conversations (identity_id, ${columns.names}) VALUES (?, ${columns.slots})`,
    identity.id,
    ...columns.values(conversation),
  )
}

export async function findConversation(
  sql: Sql,
  identity: Identity,
  id: string,
): Promise<Conversation | undefined> {
  const row = await sql.get<Row>(
    `SELECT ${columns.names} FROM conversations WHERE identity_id = ? AND id = ? AND deleted_at IS NULL`,
    identity.id,
    id,
  )
  return row && columns.read(row)
}

export async function listConversations(
  sql: Sql,
  identity: Identity,
  { shelf, before, limit }: { shelf: Shelf; before: number; limit: number },
): Promise<(Conversation & { status: TurnStatus | null })[]> {
  const rows = await sql.all<Row & { status: TurnStatus | null }>(
    `SELECT ${columns.names},
       (SELECT status FROM turns WHERE conversation_id = conversations.id AND active
        ORDER BY number DESC LIMIT 1) AS status
     FROM conversations WHERE identity_id = ? AND shelf = ? AND updated_at < ? AND deleted_at IS NULL
     ORDER BY updated_at DESC LIMIT ?`,
    identity.id,
    shelf,
    before,
    limit,
  )
  return rows.map((row) => ({ ...columns.read(row), status: row.status }))
}

/** Compare-and-swap: false if the stored version is no longer the one before `next.version`. */
export async function replaceConversation(
  sql: Sql,
  identity: Identity,
  next: Conversation,
): Promise<boolean> {
  const changed = await sql.run(
    `UPDATE conversations SET (${columns.names}) = (${columns.slots})
     WHERE identity_id = ? AND id = ? AND version = ?`,
    ...columns.values(next),
    identity.id,
    next.id,
    next.version - 1,
  )
  return changed > 0
}

export async function touchConversation(
  sql: Sql,
  identity: Identity,
  id: string,
  now: number,
): Promise<void> {
  await sql.run(
    'UPDATE conversations SET updated_at = ? WHERE identity_id = ? AND id = ?',
    now,
    identity.id,
    id,
  )
}

/** An automatic title gives way to one that the person has set meanwhile. */
export async function replaceTitle(
  sql: Sql,
  identity: Identity,
  id: string,
  from: string,
  to: string,
): Promise<void> {
  await sql.run(
    'UPDATE conversations SET title = ? WHERE identity_id = ? AND id = ? AND title = ?',
    to,
    identity.id,
    id,
    from,
  )
}

/** A null time restores it. */
export async function markDeleted(
  sql: Sql,
  identity: Identity,
  id: string,
  time: number | null,
): Promise<void> {
  await sql.run(
    'UPDATE conversations SET deleted_at = ? WHERE identity_id = ? AND id = ?',
    time,
    identity.id,
    id,
  )
}

/** Of every identity. One that is pinned, or whose turn is still open, is never too old. */
export function eraseConversations(
  db: Database,
  deletedBefore: number,
  untouchedSince: number,
): Promise<number> {
  const due = `FROM conversations WHERE deleted_at < ? OR (
     updated_at < ? AND shelf <> 'pinned' AND id NOT IN (
       SELECT conversation_id FROM turns WHERE status IN ('running', 'awaiting_approval', 'awaiting_sign_in')))`
  return db.transaction(async (sql) => {
    const messages = await sql.get<{ count: number }>(
      `SELECT count(*) AS count FROM messages
       WHERE turn_id IN (SELECT id FROM turns WHERE conversation_id IN (SELECT id ${due}))`,
      deletedBefore,
      untouchedSince,
    )
    return withoutTrace(sql, 'message_words', messages?.count ?? 0, () =>
      sql.run(`DELETE ${due}`, deletedBefore, untouchedSince),
    )
  })
}
