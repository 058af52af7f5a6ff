import { isOpen } from '@shared/call'
import type { Identity } from '@shared/identity'
import { phrase } from '@shared/phrase'
import type { ProblemData } from '@shared/problem'
import { listCalls, listRunningCalls, type StoredCall } from '../store/calls'
import { listOpenTurns, type StoredTurn } from '../store/turns'
import { outcomeUnknown } from '../tools/outcome'
import type { TurnParts } from './parts'

const cutOff = outcomeUnknown(
  phrase('Deskhand 在这次调用途中退出了。', 'Deskhand quit in the middle of this call.'),
)

const interrupted: ProblemData = {
  code: 'interrupted',
  message: phrase(
    'Deskhand 在这一轮结束前退出了。已完成的部分都还在，可以继续。',
    'Deskhand quit before this turn ended. What was done is kept, and you can go on.',
  ),
}

function waitingStatus(calls: readonly StoredCall[]): 'awaiting_sign_in' | 'awaiting_approval' | null {
  if (calls.some(({ status }) => status === 'awaiting_sign_in')) return 'awaiting_sign_in'
  return calls.some(({ status }) => status === 'pending' || status === 'running') ? 'awaiting_approval' : null
}

/** The processes that might still move the turn on. None are needed while it waits for the person. */
function expectedWorkers(turn: StoredTurn, calls: readonly StoredCall[]): string[] | null {
  if (turn.status === 'running') return [turn.owner]
  if (waitingStatus(calls)) return null
  // Its last approval was decided, and whoever did that is about to take it up.
  return calls
    .filter((call) => !isOpen(call) && call.status !== 'unknown')
    .flatMap(({ owner }) => owner ?? [])
}

/** Settles what a process that died left behind. A call that had left is never repeated. */
export async function recover(
  { db, ledger, journal, presence }: TurnParts,
  identity: Identity,
): Promise<void> {
  for (const call of await listRunningCalls(db, identity)) {
    if (call.owner && (await presence.isAlive(call.owner))) continue
    await ledger.move(identity, call, { status: 'unknown', problem: cutOff })
  }

  for (const seen of await listOpenTurns(db, identity)) {
    const workers = expectedWorkers(seen, await listCalls(db, identity, [seen.id]))
    if (
      !workers ||
      (await Promise.all([...new Set(workers)].map((owner) => presence.isAlive(owner)))).includes(true)
    )
      continue
    await journal.change(identity, seen.id, (turn, calls) => {
      if (turn.status !== seen.status || turn.owner !== seen.owner) return null
      const status = waitingStatus(calls)
      return status ? { status } : { status: 'failed', problem: interrupted }
    })
  }
}
