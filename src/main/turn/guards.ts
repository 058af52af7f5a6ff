import type { Call } from '@shared/call'
import { phrase, type Phrase } from '@shared/phrase'
import type { ProblemData } from '@shared/problem'
import { repeatsCall, repeatsMessage } from './repetition'

const deadlineMs = 5 * 60 * 1000
const guardCodes = ['repetition', 'step_limit', 'deadline'] as const

/** One step of an agent, or one node of a flow. */
export interface Move {
  readonly said: string
  /** Only the same speaker can repeat a message. */
  readonly speaker?: string
  readonly calls: readonly Call[]
}

/** How far a piece of work has come: a turn, an expert's task or a flow. */
export interface Progress {
  readonly moves: readonly Move[]
  readonly maxSteps: number
  /** Waiting for a person does not count. */
  readonly workedMs: number
}

function stopped(code: (typeof guardCodes)[number], zh: string, en: string): ProblemData {
  return {
    code,
    message: phrase(
      `${zh}已完成的部分都还在。可以继续，或把任务拆小。`,
      `${en} What was done is kept. You can go on, or split the task.`,
    ),
  }
}

/** The guard that forbids a further step, if one does. */
export function trippedGuard({ moves, maxSteps, workedMs }: Progress): ProblemData | null {
  if (repeatsCall(moves.map(({ calls }) => calls))) {
    return stopped(
      'repetition',
      '同一件事做了三次，结果都一样。',
      'The same thing was done three times with the same result.',
    )
  }
  if (repeatsMessage(moves)) {
    return stopped(
      'repetition',
      '几乎同样的话说了三次，没有新的进展。',
      'Nearly the same thing was said three times, with no progress.',
    )
  }
  if (moves.length >= maxSteps)
    return stopped(
      'step_limit',
      `已达到 ${maxSteps} 步的上限。`,
      `The limit of ${maxSteps} steps was reached.`,
    )
  if (workedMs >= deadlineMs)
    return stopped('deadline', '已连续工作 5 分钟。', 'The work has taken 5 minutes.')
  return null
}

export function isGuard(problem: ProblemData | null): boolean {
  return guardCodes.some((code) => code === problem?.code)
}

/** Says in which expert or node it happened. */
export function within(place: Phrase, { code, message }: ProblemData): ProblemData {
  return { code, message: phrase(`「${place.zh}」：${message.zh}`, `“${place.en}”: ${message.en}`) }
}
