import type { Call } from '@shared/call'
import type { Identity } from '@shared/identity'
import { Columns, type Row } from './columns'
import type { Sql } from './database'
import type { Write } from './write'

export interface StoredCall extends Call {
  readonly providerId: string
  readonly replay: unknown
  /** The definition of the tool that the approval was asked for. */
  readonly definitionHash: string | null
  /** The process that last moved it. */
  readonly owner: string | null
}

const changing = {
  arguments: 'json',
  status: 'plain',
  revision: 'plain',
  approval: 'json',
  definitionHash: 'plain',
  result: 'json',
  problem: 'json',
  readBack: 'plain',
  undo: 'json',
  owner: 'plain',
} as const

/** The part of a call that can change once it is stored. */
export type CallState = Pick<StoredCall, keyof typeof changing>

const state = new Columns<CallState>(changing)
const columns = new Columns<StoredCall>({
  id: 'plain',
  conversationId: 'plain',
  turnId: 'plain',
  messageId: 'plain',
  parentCallId: 'plain',
  position: 'plain',
  providerId: 'plain',
  replay: 'json',
  tool: 'plain',
  title: 'json',
  createdAt: 'plain',
  ...changing,
})

const insertion = `INSERT INTO calls (identity_id, ${columns.names}) VALUES (?, ${columns.slots})`
const replacement = `UPDATE calls SET (${state.names}) = (${state.slots}) WHERE identity_id = ? AND id = ? AND revision = ?`

export function callInsert(identity: Identity, call: StoredCall): Write {
  return { sql: insertion, values: [identity.id, ...columns.values(call)] }
}

/** It requires that the stored revision is still the one before `next.revision`. */
export function callSwap(identity: Identity, next: StoredCall): Write {
  const values = [...state.values(next), identity.id, next.id, next.revision - 1]
  return { sql: replacement, values, isRequired: true }
}

export async function findCall(sql: Sql, identity: Identity, id: string): Promise<StoredCall | undefined> {
  const row = await sql.get<Row>(
    `SELECT ${columns.names} FROM calls WHERE identity_id = ? AND id = ?`,
    identity.id,
    id,
  )
  return row && columns.read(row)
}

export async function listCalls(
  sql: Sql,
  identity: Identity,
  turnIds: readonly string[],
): Promise<StoredCall[]> {
  const rows = await sql.all<Row>(
    `SELECT ${columns.names} FROM calls
     WHERE identity_id = ? AND turn_id IN (SELECT value FROM json_each(?)) ORDER BY sequence`,
    identity.id,
    JSON.stringify(turnIds),
  )
  return rows.map(columns.read)
}

export async function listPendingCalls(
  sql: Sql,
  identity: Identity,
): Promise<{ call: StoredCall; conversationTitle: string }[]> {
  const rows = await sql.all<Row & { conversation_title: string }>(
    `SELECT ${columns.names}, (SELECT title FROM conversations WHERE id = conversation_id) AS conversation_title
     FROM calls WHERE identity_id = ? AND status = 'pending' ORDER BY sequence`,
    identity.id,
  )
  return rows.map((row) => ({ call: columns.read(row), conversationTitle: row.conversation_title }))
}

export async function countPendingCalls(sql: Sql, identity: Identity, now: number): Promise<number> {
  const row = await sql.get<{ total: number }>(
    `SELECT count(*) AS total FROM calls WHERE identity_id = ? AND status = 'pending' AND approval ->> 'expiresAt' > ?`,
    identity.id,
    now,
  )
  return row?.total ?? 0
}

export async function listRunningCalls(sql: Sql, identity: Identity): Promise<StoredCall[]> {
  const rows = await sql.all<Row>(
    `SELECT ${columns.names} FROM calls WHERE identity_id = ? AND status = 'running'`,
    identity.id,
  )
  return rows.map(columns.read)
}

/** Calls that ran, or may have, in turns that are no longer on the branch in view. */
export async function listCallsSetAside(
  sql: Sql,
  identity: Identity,
  conversationId: string,
): Promise<StoredCall[]> {
  const rows = await sql.all<Row>(
    `SELECT ${columns.names} FROM calls WHERE identity_id = ? AND status IN ('done', 'unknown')
       AND turn_id IN (SELECT id FROM turns WHERE conversation_id = ? AND NOT active) ORDER BY sequence`,
    identity.id,
    conversationId,
  )
  return rows.map(columns.read)
}
