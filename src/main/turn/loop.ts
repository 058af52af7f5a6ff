import { innerTools } from '@shared/agent'
import { isOpen } from '@shared/call'
import type { ProblemData } from '@shared/problem'
import { isGuard, trippedGuard } from './guards'
import type { Step } from './step'

/** One agent's work within a turn: the entry agent's, or an expert's on one task. */
export interface Thread {
  readonly maxSteps: number
  /** False where calls are made or shown once, and no model looks at their results. */
  readonly followsUp: boolean
  /** The work ends by handing in a result, and not with words. */
  readonly handsIn: boolean
  workedMs(): number
  askModel(earlier: readonly Step[]): Promise<Step>
  /** Takes each open call as far as it can go without the person. */
  settle(step: Step): Promise<Step>
}

/** A pause is a value: all that is needed to go on is in the store, and nothing waits in memory. */
export type Ending =
  | { readonly status: 'done'; readonly answer: string }
  | { readonly status: 'limit' | 'failed'; readonly problem: ProblemData }
  | { readonly status: 'paused' }

/** Null means that the model is asked again. */
function endingAfter(steps: readonly Step[], thread: Thread): Ending | null {
  const last = steps.at(-1)
  if (!last) return null
  if (last.calls.some(isOpen)) return { status: 'paused' }
  if (thread.handsIn) {
    const result = last.calls.find(({ tool }) => tool === innerTools.submitResult)?.result
    if (result) return { status: 'done', answer: result.text }
  } else if (last.calls.length === 0 || !thread.followsUp)
    return { status: 'done', answer: last.message.text }

  // An expert's guard ends the turn too, or its caller would hand the task over again with a fresh allowance.
  const problem =
    last.calls.find((call) => call.tool === innerTools.askExpert && isGuard(call.problem))?.problem ??
    trippedGuard({
      moves: steps.map(({ message, calls }) => ({ said: message.text, calls })),
      maxSteps: thread.maxSteps,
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
