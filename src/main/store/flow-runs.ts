import type { Flow, Visit } from '@shared/flow'
import type { Identity } from '@shared/identity'
import type { Language } from '@shared/phrase'
import { Columns, type Row } from './columns'
import type { Sql } from './database'

export interface FlowRun {
  readonly id: string
  readonly conversationId: string
  readonly flow: Flow
  readonly input: string
  readonly language: Language
  readonly lastTurnId: string
}

const runs = new Columns<FlowRun>({
  id: 'plain',
  conversationId: 'plain',
  flow: 'json',
  input: 'plain',
  language: 'plain',
  lastTurnId: 'plain',
})

const visits = new Columns<Visit>({
  number: 'plain',
  node: 'plain',
  turnId: 'plain',
  messageId: 'plain',
  after: 'json',
  status: 'plain',
  superseded: 'boolean',
  output: 'json',
  taken: 'json',
  problem: 'json',
  startedAt: 'plain',
  endedAt: 'plain',
})

/** Stores a new run, or hands an existing one to its next turn. */
export async function putFlowRun(sql: Sql, identity: Identity, run: FlowRun): Promise<void> {
  await sql.run(
    `INSERT INTO flow_runs (identity_id, ${runs.names}) VALUES (?, ${runs.slots})
     ON CONFLICT (id) DO UPDATE SET last_turn_id = excluded.last_turn_id`,
    identity.id,
    ...runs.values(run),
  )
  await sql.run('INSERT INTO flow_turns (turn_id, run_id) VALUES (?, ?)', run.lastTurnId, run.id)
}

export async function findFlowRun(
  sql: Sql,
  identity: Identity,
  turnId: string,
): Promise<FlowRun | undefined> {
  const row = await sql.get<Row>(
    `SELECT ${runs.names} FROM flow_runs
     WHERE identity_id = ? AND id = (SELECT run_id FROM flow_turns WHERE turn_id = ?)`,
    identity.id,
    turnId,
  )
  return row && runs.read(row)
}

export async function putVisit(sql: Sql, identity: Identity, run: FlowRun, visit: Visit): Promise<void> {
  await sql.run(
    `INSERT OR REPLACE INTO flow_visits (run_id, identity_id, conversation_id, ${visits.names})
     VALUES (?, ?, ?, ${visits.slots})`,
    run.id,
    identity.id,
    run.conversationId,
    ...visits.values(visit),
  )
}

export async function listVisits(sql: Sql, identity: Identity, run: FlowRun): Promise<Visit[]> {
  const rows = await sql.all<Row>(
    `SELECT ${visits.names} FROM flow_visits WHERE identity_id = ? AND run_id = ? ORDER BY number`,
    identity.id,
    run.id,
  )
  return rows.map(visits.read)
}
