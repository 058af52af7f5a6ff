import type { UsageRow } from '@shared/contract/models'
import type { Identity } from '@shared/identity'
import type { Usage } from '@shared/usage'
import type { Sql } from './database'

export interface Spending {
  /** The person's own calendar day, as YYYY-MM-DD. */
  readonly day: string
  readonly conversationId: string
  readonly turnId: string
  readonly agentKey: string
  readonly model: string
  readonly usage: Usage
}

export async function recordUsage(sql: Sql, identity: Identity, spending: Spending): Promise<void> {
  const { day, conversationId, turnId, agentKey, model, usage } = spending
  await sql.run(
    `INSERT INTO usage (identity_id, day, conversation_id, turn_id, agent_key, model,
       input_tokens, output_tokens, cached_tokens, cost, estimated) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    identity.id,
    day,
    conversationId,
    turnId,
    agentKey,
    model,
    usage.inputTokens,
    usage.outputTokens,
    usage.cachedTokens,
    usage.cost,
    Number(usage.estimated),
  )
}

export async function tokensUsed(sql: Sql, identity: Identity, day: string): Promise<number> {
  const row = await sql.get<{ tokens: number }>(
    'SELECT total(input_tokens + output_tokens) AS tokens FROM usage WHERE identity_id = ? AND day = ?',
    identity.id,
    day,
  )
  return row?.tokens ?? 0
}

/** The most recently used comes first. */
export async function usageSince(
  sql: Sql,
  identity: Identity,
  day: string,
  by: 'day' | 'agent_key' | 'model',
): Promise<UsageRow[]> {
  const rows = await sql.all<Omit<UsageRow, 'estimated'> & { estimated: number }>(
    `SELECT ${by} AS key, count(*) AS requests, sum(input_tokens) AS inputTokens,
       sum(output_tokens) AS outputTokens, sum(cached_tokens) AS cachedTokens, sum(cost) AS cost,
       max(estimated) AS estimated
     FROM usage WHERE identity_id = ? AND day >= ? GROUP BY 1 ORDER BY max(rowid) DESC`,
    identity.id,
    day,
  )
  return rows.map((row) => ({ ...row, estimated: row.estimated === 1 }))
}
