import type { Turn } from '@shared/conversation'
import type { Identity } from '@shared/identity'
import type { ResourceSet } from '@shared/resource'
import { Columns, type Row } from './columns'
import type { Sql } from './database'

export interface StoredTurn extends Turn {
  /** Null where the conversation's set applies. */
  readonly resources: ResourceSet | null
  /** Time spent working, which leaves out time spent waiting for the person. */
  readonly workedMs: number
  readonly owner: string
}

const columns = new Columns<StoredTurn>({
  id: 'plain',
  conversationId: 'plain',
  number: 'plain',
  follows: 'plain',
  kind: 'plain',
  resources: 'json',
  status: 'plain',
  problem: 'json',
  workedMs: 'plain',
  owner: 'plain',
  createdAt: 'plain',
})

export async function insertTurn(sql: Sql, identity: Identity, turn: StoredTurn): Promise<void> {
  await sql.run(
    `INSERT INTO turns (identity_id, ${columns.names}) VALUES (?, ${columns.slots})`,
    identity.id,
    ...columns.values(turn),
  )
}

export async function updateTurn(sql: Sql, identity: Identity, turn: StoredTurn): Promise<void> {
  await sql.run(
    'UPDATE turns SET status = ?, problem = ?, worked_ms = ?, owner = ? WHERE identity_id = ? AND id = ?',
    turn.status,
    turn.problem && JSON.stringify(turn.problem),
    turn.workedMs,
    turn.owner,
    identity.id,
    turn.id,
  )
}

export async function findTurn(sql: Sql, identity: Identity, id: string): Promise<StoredTurn | undefined> {
  const row = await sql.get<Row>(
    `SELECT ${columns.names} FROM turns WHERE identity_id = ? AND id = ?`,
    identity.id,
    id,
  )
  return row && columns.read(row)
}

/** The latest turns of the branch in view whose number lies strictly between the bounds, oldest first. */
export async function listTurns(
  sql: Sql,
  identity: Identity,
  conversationId: string,
  {
    after = 0,
    before = Number.MAX_SAFE_INTEGER,
    limit = -1,
  }: { after?: number; before?: number; limit?: number },
): Promise<StoredTurn[]> {
  const rows = await sql.all<Row>(
    `SELECT ${columns.names} FROM turns
     WHERE identity_id = ? AND conversation_id = ? AND active AND number > ? AND number < ?
     ORDER BY number DESC LIMIT ?`,
    identity.id,
    conversationId,
    after,
    before,
    limit,
  )
  return rows.map(columns.read).toReversed()
}

export async function lastTurn(
  sql: Sql,
  identity: Identity,
  conversationId: string,
): Promise<StoredTurn | undefined> {
  return (await listTurns(sql, identity, conversationId, { limit: 1 }))[0]
}

const selectOpen = `SELECT ${columns.names} FROM turns
  WHERE identity_id = ? AND status IN ('running', 'awaiting_approval', 'awaiting_sign_in')`

export async function listOpenTurns(sql: Sql, identity: Identity): Promise<StoredTurn[]> {
  return (await sql.all<Row>(selectOpen, identity.id)).map(columns.read)
}

/** The open turns, less those that rest on a call which waits. There can be hundreds of these. */
export async function listMovingTurns(sql: Sql, identity: Identity): Promise<StoredTurn[]> {
  const rows = await sql.all<Row>(
    `${selectOpen} AND (status = 'running' OR NOT EXISTS (
       SELECT 1 FROM calls WHERE turn_id = turns.id AND status IN ('pending', 'running', 'awaiting_sign_in')))`,
    identity.id,
  )
  return rows.map(columns.read)
}
