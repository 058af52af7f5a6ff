import type { Rating, Reaction, Retry, StepSpan } from '@shared/contract/traces'
import type { Turn } from '@shared/conversation'
import type { Identity } from '@shared/identity'
import type { ProblemData } from '@shared/problem'
import type { Usage } from '@shared/usage'
import { Columns, type Row } from './columns'
import type { Sql } from './database'

export interface TraceRow {
  readonly id: string
  readonly identityId: string
  readonly turnId: string
  readonly startedAt: number
}

export interface CallTime extends TraceRow {
  readonly endedAt: number
}

export interface StepRecord extends CallTime {
  readonly messageId: string | null
  readonly parentCallId: string | null
  readonly purpose: StepSpan['purpose']
  readonly agentKey: string
  readonly promptVersion: number | null
  readonly model: string | null
  readonly provider: string | null
  readonly firstTokenMs: number | null
  readonly retries: Retry[]
  readonly problem: ProblemData | null
  readonly usage: Usage | null
  readonly output: string | null
}

export const traceRowKinds = {
  id: 'plain',
  identityId: 'plain',
  turnId: 'plain',
  startedAt: 'plain',
} as const

const callTimes = new Columns<CallTime>({ ...traceRowKinds, endedAt: 'plain' })

const steps = new Columns<StepRecord>({
  ...traceRowKinds,
  endedAt: 'plain',
  messageId: 'plain',
  parentCallId: 'plain',
  purpose: 'plain',
  agentKey: 'plain',
  promptVersion: 'plain',
  model: 'plain',
  provider: 'plain',
  firstTokenMs: 'plain',
  retries: 'json',
  problem: 'json',
  usage: 'json',
  output: 'plain',
})

/** One statement for the whole batch. Rows of a turn that has been erased meanwhile are dropped. */
export async function insertTraceRows<Entity extends TraceRow>(
  sql: Sql,
  table: `trace_${string}`,
  columns: Columns<Entity>,
  rows: readonly Entity[],
): Promise<void> {
  if (rows.length === 0) return
  const fields = columns.names.split(', ').map((name, place) => `value ->> ${place} AS ${name}`)
  await sql.run(
    `INSERT OR IGNORE INTO ${table} (${columns.names})
     SELECT * FROM (SELECT ${fields.join(', ')} FROM jsonb_each(?)) WHERE turn_id IN (SELECT id FROM turns)`,
    JSON.stringify(rows.map((row) => columns.values(row))),
  )
}

export function insertSteps(sql: Sql, rows: readonly StepRecord[]): Promise<void> {
  return insertTraceRows(sql, 'trace_steps', steps, rows)
}

/** A call keeps the time at which it first settled. */
export function insertCallTimes(sql: Sql, rows: readonly CallTime[]): Promise<void> {
  return insertTraceRows(sql, 'trace_calls', callTimes, rows)
}

export async function listTimes(
  sql: Sql,
  identity: Identity,
  turnId: string,
): Promise<{ steps: StepRecord[]; calls: CallTime[] }> {
  const from = async <Entity extends object>(table: string, columns: Columns<Entity>): Promise<Entity[]> => {
    const query = `SELECT ${columns.names} FROM ${table} WHERE identity_id = ? AND turn_id = ? ORDER BY rowid`
    return (await sql.all<Row>(query, identity.id, turnId)).map(columns.read)
  }
  return { steps: await from('trace_steps', steps), calls: await from('trace_calls', callTimes) }
}

export async function deleteTracesBefore(sql: Sql, time: number): Promise<void> {
  for (const table of ['trace_steps', 'trace_calls', 'trace_requests'])
    await sql.run(`DELETE FROM ${table} WHERE started_at < ?`, time)
}

export async function findRating(sql: Sql, identity: Identity, turnId: string): Promise<Rating | null> {
  const query = 'SELECT rating FROM ratings WHERE identity_id = ? AND turn_id = ?'
  return (await sql.get<{ rating: Rating }>(query, identity.id, turnId))?.rating ?? null
}

export async function saveRating(
  sql: Sql,
  identity: Identity,
  turn: Turn,
  rating: Rating | null,
): Promise<void> {
  await (rating
    ? sql.run(
        'REPLACE INTO ratings (identity_id, turn_id, rating) VALUES (?, ?, ?)',
        identity.id,
        turn.id,
        rating,
      )
    : sql.run('DELETE FROM ratings WHERE identity_id = ? AND turn_id = ?', identity.id, turn.id))
}

/** A retry and a follow-up are later turns, so they are read from those and never stored. */
export async function findReaction(sql: Sql, identity: Identity, turn: Turn): Promise<Reaction> {
  const later = await sql.get<{ retried: number; followUp: string | null }>(
    `SELECT EXISTS (SELECT 1 FROM turns WHERE conversation_id = ?1 AND follows = ?2 AND number > ?3) AS retried,
       (SELECT text FROM turns JOIN messages ON turn_id = turns.id
        WHERE turns.conversation_id = ?1 AND follows = ?3 AND role = 'user' AND parent_call_id IS NULL
        ORDER BY sequence LIMIT 1) AS followUp`,
    turn.conversationId,
    turn.follows,
    turn.number,
  )
  return {
    rating: await findRating(sql, identity, turn.id),
    retried: later?.retried === 1,
    followUp: later?.followUp ?? null,
  }
}
