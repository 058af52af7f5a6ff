import type { Identity } from '@shared/identity'
import type { Sql } from './database'

export async function listUnsent(sql: Sql, identity: Identity): Promise<Record<string, string>> {
  const rows = await sql.all<{ id: string; text: string }>(
    'SELECT conversation_id AS id, text FROM unsent WHERE identity_id = ?',
    identity.id,
  )
  return Object.fromEntries(rows.map(({ id, text }) => [id, text]))
}

export async function saveUnsent(
  sql: Sql,
  identity: Identity,
  conversationId: string,
  text: string,
): Promise<void> {
  if (text) await sql.run('INSERT OR REPLACE INTO unsent VALUES (?, ?, ?)', identity.id, conversationId, text)
  else
    await sql.run(
      'DELETE FROM unsent WHERE identity_id = ? AND conversation_id = ?',
      identity.id,
      conversationId,
    )
}
