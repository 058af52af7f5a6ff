import type { Figures, Grouping, Insights } from '@shared/contract/traces'
import type { Identity } from '@shared/identity'
import { totalUsage, type Usage } from '@shared/usage'
import { dayOf, startOfDay } from '../calendar'
import type { Sql } from '../store/database'
import {
  tallyCalls,
  tallySteps,
  type CallTally,
  type Failure,
  type StepTally,
  type Tally,
} from '../store/insights'
import { usageSince } from '../store/usage'

const maxErrors = 8

const usageColumns = { day: 'day', agent: 'agent_key', model: 'model' } as const

const keyOf = ({ key }: Tally): string => (typeof key === 'number' ? dayOf(key) : key)

/** By nearest rank, so each is a time that was measured. */
export function percentiles(values: readonly (number | null)[]): Figures['latencyMs'] {
  const sorted = new Float64Array(values.filter((value) => value !== null)).sort()
  const [p50, p99] = [50, 99].map((percent) => sorted[Math.ceil((percent * sorted.length) / 100) - 1])
  return p50 === undefined || p99 === undefined ? null : { p50, p99 }
}

function figuresOf(
  usage: readonly Usage[],
  steps: readonly StepTally[] = [],
  calls: readonly CallTally[] = [],
): Figures {
  const latencies = steps.flatMap(({ latenciesMs }) => latenciesMs)
  const total = (count: (tally: CallTally) => number): number =>
    calls.reduce((sum, tally) => sum + count(tally), 0)
  return {
    ...totalUsage(usage),
    turns: new Set(steps.flatMap(({ turnIds }) => turnIds)).size,
    steps: latencies.length,
    latencyMs: percentiles(latencies),
    firstTokenMs: percentiles(steps.flatMap(({ firstTokensMs }) => firstTokensMs)),
    callsDone: total(({ done }) => done),
    callsFailed: total(({ failures }) => failures.length),
    accepted: total(({ accepted }) => accepted),
    refused: total(({ refused }) => refused),
  }
}

function commonestErrors(failures: readonly Failure[]): Insights['errors'] {
  const oldestFirst = failures.toSorted((a, b) => a.startedAt - b.startedAt)
  return [...Map.groupBy(oldestFirst, ({ tool, problem }) => `${tool} ${problem?.code}`).values()]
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
  const usage = await usageSince(sql, identity, dayOf(since), usageColumns[by])
  const steps = await tallySteps(sql, identity, since, by)
  const calls = await tallyCalls(sql, identity, since, by)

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
    errors: commonestErrors(calls.flatMap(({ failures }) => failures)),
  }
}
