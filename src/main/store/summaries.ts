import type { Identity } from '@shared/identity'
import type { Sql } from './database'

export interface Summary {
  /** The number of the last turn that it covers. */
  readonly throughTurn: number
  readonly text: string
}

export function findSummary(
  sql: Sql,
  identity: Identity,
  conversationId: string,
): Promise<Summary | undefined> {
  return sql.get<Summary>(
    'SELECT through_turn AS throughTurn, text FROM summaries WHERE identity_id = ? AND conversation_id = ?',
    identity.id,
    conversationId,
  )
}

export async function saveSummary(
  sql: Sql,
  identity: Identity,
  conversationId: string,
  summary: Summary,
): Promise<void> {
  await sql.run(
    'INSERT OR REPLACE INTO summaries (identity_id, conversation_id, through_turn, text) VALUES (?, ?, ?, ?)',
    identity.id,
    conversationId,
    summary.throughTurn,
    summary.text,
  )
}

/** A summary that reaches past the place where a conversation branches tells of the other branch. */
export async function dropSummaryPast(
  sql: Sql,
  identity: Identity,
  conversationId: string,
  turnNumber: number,
): Promise<void> {
  await sql.run(
    'DELETE FROM summaries WHERE identity_id = ? AND conversation_id = ? AND through_turn > ?',
    identity.id,
    conversationId,
    turnNumber,
  )
}
