import { innerTools } from '@shared/agent'
import type { Call } from '@shared/call'
import type { Grouping } from '@shared/contract/traces'
import type { Identity } from '@shared/identity'
import { Columns, type Row } from './columns'
import type { Sql } from './database'

/** The figures of an agent, of a model, or of the quarter of an hour that starts at a time. */
export interface Tally {
  readonly key: string | number
}

export interface StepTally extends Tally {
  readonly turnIds: readonly string[]
  /** One for each step, and null unless a server answered it. */
  readonly latenciesMs: readonly (number | null)[]
  readonly firstTokensMs: readonly (number | null)[]
}

export interface Failure extends Pick<Call, 'tool' | 'title' | 'problem'> {
  readonly startedAt: number
}

export interface CallTally extends Tally {
  readonly done: number
  readonly accepted: number
  readonly refused: number
  readonly failures: readonly Failure[]
}

const stepTallies = new Columns<StepTally>({
  key: 'plain',
  turnIds: 'json',
  latenciesMs: 'json',
  firstTokensMs: 'json',
})
const callTallies = new Columns<CallTally>({
  key: 'plain',
  done: 'plain',
  accepted: 'plain',
  refused: 'plain',
  failures: 'json',
})

/** In every time zone a day is made of whole quarters of an hour. */
const keys = { day: 'timed.started_at / 900000 * 900000', agent: 'agent_key', model: 'model' }

export async function tallySteps(
  sql: Sql,
  identity: Identity,
  since: number,
  by: Grouping,
): Promise<StepTally[]> {
  const rows = await sql.all<Row>(
    `SELECT ifnull(${keys[by]}, '') AS key, json_group_array(DISTINCT turn_id) AS turn_ids,
       json_group_array(iif(provider IS NULL, NULL, ended_at - started_at)) AS latencies_ms,
       json_group_array(first_token_ms) AS first_tokens_ms
     FROM trace_steps AS timed WHERE identity_id = ? AND started_at >= ? AND purpose = 'step' AND problem IS NULL
     GROUP BY 1`,
    identity.id,
    since,
  )
  return rows.map(stepTallies.read)
}

/** A call has the agent and the model of the step that made it, if one did. */
const withStep = `LEFT JOIN trace_steps AS step
  ON step.turn_id = calls.turn_id AND step.message_id = calls.message_id AND step.problem IS NULL`

/** Handing a task to an expert, or a question to the person, is no use of a tool. */
export async function tallyCalls(
  sql: Sql,
  identity: Identity,
  since: number,
  by: Grouping,
): Promise<CallTally[]> {
  const rows = await sql.all<Row>(
    `SELECT ifnull(${keys[by]}, '') AS key, sum(status = 'done') AS done, sum(status = 'rejected') AS refused,
       count(approval ->> 'approvedAt') AS accepted,
       json_group_array(
         json_object('startedAt', timed.started_at, 'tool', tool, 'title', json(title), 'problem', json(calls.problem))
       ) FILTER (WHERE status IN ('failed', 'unknown')) AS failures
     FROM trace_calls AS timed JOIN calls USING (id) ${by === 'day' ? '' : withStep}
     WHERE timed.identity_id = ? AND timed.started_at >= ? AND tool NOT IN (?, ?) GROUP BY 1`,
    identity.id,
    since,
    innerTools.askExpert,
    innerTools.askPerson,
  )
  return rows.map(callTallies.read)
}
