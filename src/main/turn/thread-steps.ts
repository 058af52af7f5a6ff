import { innerTools } from '@shared/agent'
import { listCalls, type StoredCall } from '../store/calls'
import { listMessages } from '../store/messages'
import { listTurns } from '../store/turns'
import { isGuard } from './guards'
import type { Run } from './run'
import { newMessage, stepsOf, type Step } from './step'

/** The steps that experts made under these calls. */
export async function stepsUnder(
  { parts: { db }, identity }: Run,
  calls: readonly StoredCall[],
): Promise<Step[]> {
  if (calls.length === 0) return []
  const turnIds = calls.map(({ turnId }) => turnId)
  const [messages, made] = [await listMessages(db, identity, turnIds), await listCalls(db, identity, turnIds)]
  return calls.flatMap(({ id }) => stepsOf(messages, made, id))
}

/** What this expert had done when a guard ended the turn before, so that going on does not start over. */
export async function stepsCutShort(run: Run, call: StoredCall): Promise<Step[]> {
  const { parts, identity, turn } = run
  const [before] = await listTurns(parts.db, identity, turn.conversationId, { before: turn.number, limit: 1 })
  if (before?.status !== 'limit') return []
  const cut = (await listCalls(parts.db, identity, [before.id])).filter(
    ({ tool, problem, arguments: { expert } }) =>
      tool === innerTools.askExpert && isGuard(problem) && expert === call.arguments.expert,
  )
  return stepsUnder(run, cut)
}

function saying({ turn }: Run, text: string, createdAt: number): Step {
  return { message: newMessage(turn, { role: 'user', text, createdAt }), calls: [] }
}

/** An expert's thread opens with its task, which is the argument of the call that started it. */
export async function loadSteps(
  run: Run,
  parent: StoredCall | undefined,
): Promise<{ opening: Step[]; made: Step[] }> {
  const { parts, identity, turn } = run
  const messages = await listMessages(parts.db, identity, [turn.id])
  const hasReplies = messages.some(({ role }) => role === 'assistant')
  const calls = hasReplies ? await listCalls(parts.db, identity, [turn.id]) : []
  const steps = stepsOf(messages, calls, parent?.id ?? null)
  return {
    opening: parent
      ? [saying(run, String(parent.arguments.task), parent.createdAt)]
      : steps.filter(({ message }) => message.role === 'user'),
    // A reply that broke off names no model. It is no answer, so that step is made again.
    made: steps.filter(
      ({ message: { role, partial, model } }) => role === 'assistant' && !(partial && model === null),
    ),
  }
}

/** An expert that stops at words, where it has to hand in a result, is told so. */
export function withReminders(run: Run, steps: readonly Step[]): Step[] {
  const reminder = `Now call ${innerTools.submitResult}.`
  return steps.flatMap((step) =>
    step.calls.length > 0 ? step : [step, saying(run, reminder, step.message.createdAt)],
  )
}
