import { phrase } from '@shared/phrase'
import { isProblem, Problem, problemData, type ProblemData } from '@shared/problem'
import type { Admission } from './admission'
import type { CallChange } from './ledger'
import type { Tool, ToolContext } from './tool'

export function mayChangeSomething({ effect }: Tool): boolean {
  return effect === 'write' || effect === 'external'
}

export function outcomeUnknown(cause: ProblemData['message']): ProblemData {
  return {
    code: 'outcome_unknown',
    message: phrase(
      `结果未知：${cause.zh} 它可能已经生效，Deskhand 不会重试。请先核对，再决定是否重做。`,
      `Outcome unknown: ${cause.en} It may have taken effect, and Deskhand will not repeat it. Check before asking again.`,
    ),
  }
}

/** How a call stands after an error that came before anything could have changed. */
export function afterHarmlessError(error: unknown, signal: AbortSignal): CallChange {
  if (isProblem(error, 'sign_in_required')) return { status: 'awaiting_sign_in' }
  if (signal.aborted) return { status: 'cancelled' }
  return { status: 'failed', problem: problemData(error) }
}

/** Runs an admitted call. Only a `Problem` can vouch that a call that broke off changed nothing. */
export async function runToOutcome(admission: Admission, context: ToolContext): Promise<CallChange> {
  try {
    const result = await admission.run()
    return { status: 'done', result, undo: admission.plan.undo ?? null }
  } catch (error) {
    if (isProblem(error, 'outcome_unknown')) return { status: 'unknown', problem: problemData(error) }
    if (mayChangeSomething(admission.verdict.tool) && !(error instanceof Problem)) {
      return { status: 'unknown', problem: outcomeUnknown(problemData(error).message) }
    }
    return afterHarmlessError(error, context.signal)
  }
}
