import { phrase, type Phrase } from '@shared/phrase'
import type { ProblemData } from '@shared/problem'

const deadlineMs = 5 * 60 * 1000
const maxRepeats = 3

/** How far a piece of work has come: a turn, an expert's task or a flow. */
export interface Progress {
  readonly steps: number
  readonly maxSteps: number
  /** One for each thing done, equal where both the act and its result were. */
  readonly signatures: readonly string[]
  /** Waiting for a person does not count. */
  readonly workedMs: number
}

function stopped(code: string, cause: Phrase): ProblemData {
  return {
    code,
    message: phrase(
      `${cause.zh}已完成的部分都还在。可以继续，或把任务拆小。`,
      `${cause.en} What was done is kept. You can go on, or split the task.`,
    ),
  }
}

/** Counting catches A-B-A-B as well as A-A-A. Paging is no repetition, since each page differs. */
function repeats(signatures: readonly string[]): boolean {
  const counts = new Map<string, number>()
  for (const signature of signatures) counts.set(signature, (counts.get(signature) ?? 0) + 1)
  return [...counts.values()].some((count) => count >= maxRepeats)
}

/** The guard that forbids a further step, if one does. */
export function trippedGuard({ steps, maxSteps, signatures, workedMs }: Progress): ProblemData | null {
  if (repeats(signatures)) {
    return stopped(
      'repetition',
      phrase('同一件事做了三次，结果都一样。', 'The same thing was done three times with the same result.'),
    )
  }
  if (steps >= maxSteps) {
    return stopped(
      'step_limit',
      phrase(`已达到 ${maxSteps} 步的上限。`, `The limit of ${maxSteps} steps was reached.`),
    )
  }
  if (workedMs >= deadlineMs) {
    return stopped('deadline', phrase('已连续工作 5 分钟。', 'The work has taken 5 minutes.'))
  }
  return null
}
