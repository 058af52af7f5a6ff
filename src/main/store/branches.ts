import type { Turn } from '@shared/conversation'
import type { Identity } from '@shared/identity'
import type { Sql } from './database'
import { dropSummaryPast } from './summaries'

export async function nextTurnNumber(sql: Sql, conversationId: string): Promise<number> {
  const row = await sql.get<{ number: number | null }>(
    'SELECT max(number) AS number FROM turns WHERE conversation_id = ?',
    conversationId,
  )
  return (row?.number ?? 0) + 1
}

/** Turn 0, the conversation's start, is on every branch. */
export async function isOnBranchInView(sql: Sql, conversationId: string, number: number): Promise<boolean> {
  if (number === 0) return true
  return !!(await sql.get(
    'SELECT 1 FROM turns WHERE conversation_id = ? AND number = ? AND active',
    conversationId,
    number,
  ))
}

export async function setAsideAfter(
  sql: Sql,
  identity: Identity,
  conversationId: string,
  number: number,
): Promise<void> {
  await sql.run(
    'UPDATE turns SET active = 0 WHERE identity_id = ? AND conversation_id = ? AND number > ?',
    identity.id,
    conversationId,
    number,
  )
  await dropSummaryPast(sql, identity, conversationId, number)
}

/** Where that branch itself forks further on, its newest version is taken. */
export async function showBranchFrom(sql: Sql, identity: Identity, turn: Turn): Promise<void> {
  await setAsideAfter(sql, identity, turn.conversationId, turn.follows)
  await sql.run(
    `WITH RECURSIVE branch (number) AS (
       SELECT ?3 UNION ALL
       SELECT (SELECT max(number) FROM turns INDEXED BY turns_following WHERE conversation_id = ?2 AND follows = branch.number)
       FROM branch WHERE number IS NOT NULL)
     UPDATE turns SET active = 1 WHERE identity_id = ?1 AND conversation_id = ?2 AND number IN branch`,
    identity.id,
    turn.conversationId,
    turn.number,
  )
}

/** For each of these turns that has other versions, the ids of all of them. */
export async function listVersions(
  sql: Sql,
  conversationId: string,
  turns: readonly Turn[],
): Promise<string[][]> {
  const rows = await sql.all<{ ids: string }>(
    `SELECT json_group_array(id ORDER BY number) AS ids FROM turns
     WHERE conversation_id = ? AND follows IN (SELECT value FROM json_each(?)) GROUP BY follows HAVING count(*) > 1`,
    conversationId,
    JSON.stringify(turns.map(({ follows }) => follows)),
  )
  return rows.map(({ ids }) => JSON.parse(ids) as string[])
}
