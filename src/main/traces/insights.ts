import type { Figures, Grouping, Insights } from '@shared/contract/traces'
import type { Identity } from '@shared/identity'
import { totalUsage, type Usage } from '@shared/usage'
import { dayOf, startOfDay } from '../calendar'
import type { Sql } from '../store/database'
import { listCallFacts, listStepFacts, type CallFact, type Fact, type StepFact } from '../store/insights'
import { usageSince } from '../store/usage'

const maxErrors = 8

const groupings = {
  day: { column: 'day', keyOf: ({ startedAt }: Fact) => dayOf(startedAt) },
  agent: { column: 'agent_key', keyOf: ({ agentKey }: Fact) => agentKey ?? '' },
  model: { column: 'model', keyOf: ({ model }: Fact) => model ?? '' },
} as const

/** By nearest rank, so each is a time that was measured. */
export function percentiles(values: readonly (number | null)[]): Figures['latencyMs'] {
  const sorted = values.filter((value) => value !== null).sort((a, b) => a - b)
  const [p50, p99] = [50, 99].map((percent) => sorted[Math.ceil((percent * sorted.length) / 100) - 1])
  return p50 === undefined || p99 === undefined ? null : { p50, p99 }
}

const hasFailed = ({ status }: CallFact): boolean => status === 'failed' || status === 'unknown'

function figuresOf(
  usage: readonly Usage[],
  steps: readonly StepFact[] = [],
  calls: readonly CallFact[] = [],
): Figures {
  return {
    ...totalUsage(usage),
    turns: new Set(steps.map(({ turnId }) => turnId)).size,
    steps: steps.length,
    latencyMs: percentiles(steps.map(({ latencyMs }) => latencyMs)),
    firstTokenMs: percentiles(steps.map(({ firstTokenMs }) => firstTokenMs)),
    callsDone: calls.filter(({ status }) => status === 'done').length,
    callsFailed: calls.filter(hasFailed).length,
    accepted: calls.filter(({ accepted }) => accepted).length,
    refused: calls.filter(({ status }) => status === 'rejected').length,
  }
}

function commonestErrors(calls: readonly CallFact[]): Insights['errors'] {
  return [...Map.groupBy(calls.filter(hasFailed), ({ tool, problem }) => `${tool} ${problem?.code}`).values()]
    .flatMap((alike) => {
      const latest = alike.at(-1)
      return latest?.problem
        ? { tool: latest.tool, title: latest.title, problem: latest.problem, count: alike.length }
        : []
    })
    .sort((a, b) => b.count - a.count)
    .slice(0, maxErrors)
}

export async function readInsights(
  sql: Sql,
  identity: Identity,
  days: number,
  by: Grouping,
): Promise<Insights> {
  const since = startOfDay(days - 1)
  const { column, keyOf } = groupings[by]
  const usage = await usageSince(sql, identity, dayOf(since), column)
  const steps = await listStepFacts(sql, identity, since)
  const calls = await listCallFacts(sql, identity, since)

  const [stepsBy, callsBy] = [Map.groupBy(steps, keyOf), Map.groupBy(calls, keyOf)]
  const keys =
    by === 'day'
      ? Array.from({ length: days }, (_, ago) => dayOf(startOfDay(ago))).reverse()
      : [...new Set([...usage.map(({ key }) => key), ...stepsBy.keys(), ...callsBy.keys()])]
  return {
    by,
    total: figuresOf(usage, steps, calls),
    groups: keys.map((key) => ({
      key,
      ...figuresOf(
        usage.filter((row) => row.key === key),
        stepsBy.get(key),
        callsBy.get(key),
      ),
    })),
    errors: commonestErrors(calls),
  }
}
