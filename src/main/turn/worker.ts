import type { Conversation } from '@shared/conversation'
import type { Identity } from '@shared/identity'
import { problemData } from '@shared/problem'
import type { StoredCall } from '../store/calls'
import type { StoredTurn } from '../store/turns'
import { withoutSecrets } from '../tools/redaction'
import { waitingStatus, type Transition } from './journal'
import type { Ending } from './loop'
import type { TurnParts } from './parts'
import type { Run } from './run'
import { runThread } from './thread'
import { improveTitle } from './title'
import { startClock } from './work-clock'

/** A turn with no model stands or falls with its one call. */
function endOfCall(call: StoredCall | undefined): Partial<StoredTurn> {
  if (call?.problem) return { status: 'failed', problem: call.problem }
  return { status: call?.status === 'cancelled' ? 'stopped' : 'done' }
}

function transitionFor(ending: Ending): Transition {
  return ({ kind }, calls) => {
    if (ending.status === 'limit' || ending.status === 'failed') return ending
    if (ending.status === 'done') return kind === 'call' ? endOfCall(calls[0]) : { status: 'done' }
    // With nothing to wait for, the person decided while this was still working, and it is for this run to go on.
    const status = waitingStatus(calls)
    return status && { status }
  }
}

async function work(run: Run): Promise<void> {
  const { parts, identity, turn, signal } = run
  const end = (transition: Transition): Promise<StoredTurn | null> =>
    parts.journal.change(identity, turn.id, (...state) => {
      const change = transition(...state)
      return change && { ...change, workedMs: run.workedMs() }
    })
  const toEnding = turn.kind === 'flow' ? parts.flows.work : runThread
  try {
    while (!(await end(transitionFor(await toEnding(run))))) signal.throwIfAborted()
  } catch (error) {
    const problem = withoutSecrets(problemData(error), parts.secrets)
    await end((_turn, calls) => {
      if (!signal.aborted) return { status: 'failed', problem }
      // Stop withdraws what waits for the person. Quitting does not.
      return { status: (parts.activity.isClosing && waitingStatus(calls)) || 'stopped' }
    })
  }
}

/** Works, in the background, a turn that this process has just set running. */
export function startWork(
  parts: TurnParts,
  identity: Identity,
  conversation: Conversation,
  turn: StoredTurn,
): void {
  const { workedMs, close } = startClock(parts, identity, turn)
  parts.activity
    .run(conversation.id, async (signal) => {
      const run: Run = { parts, identity, conversation, turn, signal, workedMs }
      await work(run).finally(close)
      if (!conversation.title && turn.kind === 'ask') await improveTitle(run)
    })
    .catch((error: unknown) => {
      // Not even the failure could be stored, as on a full disk. The person must still hear of it.
      const { id, conversationId, number, follows, kind, createdAt } = turn
      const failed = { id, conversationId, number, follows, kind, createdAt, problem: problemData(error) }
      parts.events.emit(identity, { type: 'turn', turn: { ...failed, status: 'failed' } })
    })
}
