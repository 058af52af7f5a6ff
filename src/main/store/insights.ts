import { innerTools } from '@shared/agent'
import type { Call } from '@shared/call'
import type { Identity } from '@shared/identity'
import { Columns, type Row } from './columns'
import type { Sql } from './database'

/** What figures are grouped by. A call has the agent and the model of the step that made it, if one did. */
export interface Fact {
  readonly startedAt: number
  readonly agentKey: string | null
  readonly model: string | null
}

export interface StepFact extends Fact {
  readonly turnId: string
  /** Null unless a server answered it. */
  readonly latencyMs: number | null
  readonly firstTokenMs: number | null
}

export interface CallFact extends Fact, Pick<Call, 'tool' | 'title' | 'status' | 'problem'> {
  readonly accepted: boolean
}

const callFacts = new Columns<CallFact>({
  startedAt: 'plain',
  agentKey: 'plain',
  model: 'plain',
  tool: 'plain',
  title: 'json',
  status: 'plain',
  problem: 'json',
  accepted: 'boolean',
})

export function listStepFacts(sql: Sql, identity: Identity, since: number): Promise<StepFact[]> {
  return sql.all(
    `SELECT started_at AS startedAt, agent_key AS agentKey, model, turn_id AS turnId, first_token_ms AS firstTokenMs,
       iif(provider IS NULL, NULL, ended_at - started_at) AS latencyMs
     FROM trace_steps WHERE identity_id = ? AND started_at >= ? AND purpose = 'step' AND problem IS NULL`,
    identity.id,
    since,
  )
}

/** Oldest first. Handing a task to an expert, or a question to the person, is no use of a tool. */
export async function listCallFacts(sql: Sql, identity: Identity, since: number): Promise<CallFact[]> {
  const rows = await sql.all<Row>(
    `SELECT timed.started_at, agent_key, model, tool, title, status, calls.problem,
       approval ->> 'approvedAt' IS NOT NULL AS accepted
     FROM trace_calls AS timed JOIN calls USING (id)
       LEFT JOIN trace_steps AS step
         ON step.turn_id = calls.turn_id AND step.message_id = calls.message_id AND step.problem IS NULL
     WHERE timed.identity_id = ? AND timed.started_at >= ? AND tool NOT IN (?, ?) ORDER BY timed.started_at`,
    identity.id,
    since,
    innerTools.askExpert,
    innerTools.askPerson,
  )
  return rows.map(callFacts.read)
}
