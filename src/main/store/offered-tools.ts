import type { Sql } from './database'

export interface Thread {
  readonly conversationId: string
  readonly parentCallId: string | null
}

/** In the order in which the model first got them. */
export async function offeredTools(sql: Sql, thread: Thread): Promise<string[]> {
  const row = await sql.get<{ names: string }>(
    'SELECT names FROM offered_tools WHERE conversation_id = ? AND parent_call_id = ?',
    thread.conversationId,
    thread.parentCallId ?? '',
  )
  return row ? (JSON.parse(row.names) as string[]) : []
}

export async function putOfferedTools(sql: Sql, thread: Thread, names: readonly string[]): Promise<void> {
  await sql.run(
    'INSERT OR REPLACE INTO offered_tools (conversation_id, parent_call_id, names) VALUES (?, ?, ?)',
    thread.conversationId,
    thread.parentCallId ?? '',
    JSON.stringify(names),
  )
}
