import type { Attempt, Evaluation, Score } from '@shared/contract/evals'
import type { Identity } from '@shared/identity'
import { Problem, problemData } from '@shared/problem'
import type { Case } from './case-format'
import type { Contender } from './contenders'
import { play } from './play'
import { withThrowaway, type ThrowawayNeeds } from './throwaway'

/** A model that is down, or a quota that is spent, is not tried for every case that is left. */
const maxErrorsInARow = 3

export interface Plan {
  readonly identity: Identity
  readonly cases: readonly Case[]
  readonly contenders: readonly Contender[]
  readonly repeats: number
}

export interface RunningEvaluation {
  readonly ended: Promise<void>
  report(): Evaluation
  stop(): Promise<void>
}

function scoreOf(attempts: readonly Attempt[]): Score {
  const sum = (of: (attempt: Attempt) => number): number => attempts.reduce((all, each) => all + of(each), 0)
  const mean = (of: (attempt: Attempt) => number): number => sum(of) / Math.max(attempts.length, 1)
  const passed = ({ result }: Attempt): number => Number(result === 'passed')
  return {
    attempts: attempts.length,
    passed: sum(passed),
    errors: sum(({ result }) => Number(result === 'error')),
    passRate: mean(passed),
    steps: mean(({ steps }) => steps),
    inputTokens: mean(({ usage }) => usage.inputTokens),
    outputTokens: mean(({ usage }) => usage.outputTokens),
    milliseconds: mean(({ milliseconds }) => milliseconds),
  }
}

/** One attempt at a time, so that times compare, and variants by turns, so that a stopped run is fair too. */
export function startEvaluation(
  needs: ThrowawayNeeds,
  { identity, cases, contenders, repeats }: Plan,
  onProgress: () => void,
): RunningEvaluation {
  const stopping = new AbortController()
  const rows = cases.map((played) => ({
    played,
    cells: contenders.map((contender) => ({ contender, attempts: [] as Attempt[] })),
  }))
  const round = rows.flatMap(({ played, cells }) => cells.map((cell) => ({ played, ...cell })))
  const queue = Array.from({ length: repeats }, () => round).flat()
  let standing: Pick<Evaluation, 'status' | 'problem'> = { status: 'running', problem: null }
  let done = 0

  async function playAll(): Promise<void> {
    let errors = 0
    for (const { played, contender, attempts } of queue) {
      const attempt = await withThrowaway(needs, identity, (throwaway) =>
        play(throwaway, played, contender, stopping.signal),
      )
      attempts.push(attempt)
      done++
      errors = attempt.result === 'error' ? errors + 1 : 0
      if (errors >= maxErrorsInARow && attempt.reasons[0])
        throw new Problem('model_failed', attempt.reasons[0])
      onProgress()
    }
  }

  const ended = playAll()
    .then(
      () => void (standing = { status: 'done', problem: null }),
      (error: unknown) => {
        standing = stopping.signal.aborted
          ? { status: 'stopped', problem: null }
          : { status: 'failed', problem: problemData(error) }
      },
    )
    .finally(onProgress)

  return {
    ended,
    stop() {
      stopping.abort()
      return ended
    },
    report: () => ({
      ...standing,
      progress: { done, total: queue.length },
      variants: contenders.map((contender) => ({
        label: contender.label,
        score: scoreOf(round.flatMap((cell) => (cell.contender === contender ? cell.attempts : []))),
      })),
      cases: rows.map(({ played, cells }) => ({
        name: played.name,
        ask: played.ask.join('\n'),
        attempts: cells.map(({ attempts }) => attempts),
      })),
    }),
  }
}
