import { isOpen } from '@shared/call'
import type { ProblemData } from '@shared/problem'
import { callText } from './call-text'
import { trippedGuard } from './guards'
import type { Step } from './step'

/** One agent's work within a turn: the entry agent's, or an expert's on one task. */
export interface Thread {
  readonly maxSteps: number
  /** False where calls are made or shown once, and no model looks at their results. */
  readonly followsUp: boolean
  workedMs(): number
  askModel(earlier: readonly Step[]): Promise<Step>
  /** Takes each open call as far as it can go without the person. */
  settle(step: Step): Promise<Step>
}

/** A pause is a value: all that is needed to go on is in the store, and nothing waits in memory. */
export type Ending =
  | { readonly status: 'done'; readonly answer: string }
  | { readonly status: 'limit'; readonly problem: ProblemData }
  | { readonly status: 'paused' }

/** Null means that the model is asked again. */
export function endingAfter(steps: readonly Step[], thread: Thread): Ending | null {
  const last = steps.at(-1)
  if (!last) return null
  if (last.calls.some(isOpen)) return { status: 'paused' }
  if (last.calls.length === 0 || !thread.followsUp) return { status: 'done', answer: last.message.text }

  const problem = trippedGuard({
    steps: steps.length,
    maxSteps: thread.maxSteps,
    // Within one step nothing has been learnt yet, so the same call twice is no loop.
    signatures: steps.flatMap(({ calls }) => [
      ...new Set(calls.map((call) => `${call.tool}${JSON.stringify(call.arguments)}${callText(call)}`)),
    ]),
    workedMs: thread.workedMs(),
  })
  return problem && { status: 'limit', problem }
}

/** Starts a thread, or takes it up after the steps that it has already made. */
export async function runLoop(thread: Thread, made: readonly Step[]): Promise<Ending> {
  const steps = [...made]
  for (;;) {
    const last = steps.pop()
    if (last) steps.push(await thread.settle(last))
    const ending = endingAfter(steps, thread)
    if (ending) return ending
    steps.push(await thread.askModel(steps))
  }
}
