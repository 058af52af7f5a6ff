import type { Counter, Histogram, Meter } from '@opentelemetry/api'
import { innerTools } from '@shared/agent'
import type { Rating, Trace } from '@shared/contract/traces'
import type { StepRecord } from '../../store/traces'
import { errorOf, modelOf, nameOf } from './attributes'

export interface Metrics {
  steps(steps: readonly StepRecord[]): void
  turn(trace: Trace): void
  rating(rating: Rating): void
}

const inference = 'gen_ai.client.inference'

const series = (first: number, factor: number, length: number): number[] =>
  Array.from({ length }, (_, place) => first * factor ** place)

/** The boundaries that the GenAI conventions advise. */
const secondBuckets = series(0.01, 2, 14)
const tokenBuckets = series(1, 4, 14)

export function createMetrics(meter: Meter): Metrics {
  const histogram = (name: string, unit: string, explicitBucketBoundaries: number[]): Histogram =>
    meter.createHistogram(name, { unit, advice: { explicitBucketBoundaries } })
  const tokenCounter = (name: string): Counter =>
    meter.createCounter(`${inference}.usage.${name}`, { unit: '{token}' })
  const tokensUsed = [
    ['inputTokens', tokenCounter('input_tokens')],
    ['outputTokens', tokenCounter('output_tokens')],
    ['cachedTokens', tokenCounter('cache_read.input_tokens')],
  ] as const
  const inputSize = histogram(`${inference}.operation.input_tokens`, '{token}', tokenBuckets)
  const outputSize = histogram(`${inference}.operation.output_tokens`, '{token}', tokenBuckets)
  const duration = histogram(`${inference}.duration`, 's', secondBuckets)
  const firstChunk = histogram(`${inference}.time_to_first_chunk`, 's', secondBuckets)
  const stepsPerTurn = histogram('deskhand.turn.steps', '{step}', [1, 2, 3, 4, 6, 8, 10, 15, 20, 40])
  const cost = meter.createCounter('deskhand.cost')
  const calls = meter.createCounter('deskhand.tool.calls', { unit: '{call}' })
  const approvals = meter.createCounter('deskhand.approvals', { unit: '{approval}' })
  const ratings = meter.createCounter('deskhand.ratings', { unit: '{rating}' })

  return {
    steps(steps) {
      for (const step of steps.filter(({ provider }) => provider !== null)) {
        const { usage, firstTokenMs } = step
        const model = modelOf(step)
        duration.record((step.endedAt - step.startedAt) / 1000, { ...model, ...errorOf(step.problem) })
        if (firstTokenMs !== null) firstChunk.record(firstTokenMs / 1000, model)
        if (!usage) continue
        inputSize.record(usage.inputTokens, model)
        outputSize.record(usage.outputTokens, model)
        for (const [field, counter] of tokensUsed)
          if (usage[field] > 0) counter.add(usage[field], { ...model, 'gen_ai.token.modality': 'unknown' })
        if (usage.cost !== null) cost.add(usage.cost, model)
      }
    },
    turn({ turn, spans }) {
      const steps = spans.filter((span) => span.kind === 'step' && span.purpose === 'step' && !span.problem)
      if (steps.length > 0) stepsPerTurn.record(steps.length, { 'deskhand.status': turn.status })
      for (const span of spans) {
        if (span.kind !== 'call' || span.name === innerTools.askPerson) continue
        const tool = { 'gen_ai.tool.name': nameOf(span) }
        calls.add(1, { ...tool, 'deskhand.status': span.status, ...errorOf(span.problem) })
        if (span.decision) approvals.add(1, { ...tool, 'deskhand.approval': span.decision })
      }
    },
    rating: (rating) => ratings.add(1, { 'deskhand.rating': rating }),
  }
}
