import { isOpen } from '@shared/call'
import type { Identity } from '@shared/identity'
import { phrase } from '@shared/phrase'
import type { ProblemData } from '@shared/problem'
import { listCalls, listRunningCalls, type StoredCall } from '../store/calls'
import { listMovingTurns, type StoredTurn } from '../store/turns'
import { outcomeUnknown } from '../tools/outcome'
import { waitingStatus } from './journal'
import type { TurnParts } from './parts'

const cutOff = outcomeUnknown(
  phrase('Deskhand 在这次调用途中退出了。', 'Deskhand quit in the middle of this call.'),
)

const resultNotStored = outcomeUnknown(
  phrase(
    '这次调用的结果没能保存，可能是磁盘已满。',
    'The result of this call could not be stored, as on a full disk.',
  ),
)

const interrupted: ProblemData = {
  code: 'interrupted',
  message: phrase(
    'Deskhand 在这一轮结束前退出了。已完成的部分都还在，可以继续。',
    'Deskhand quit before this turn ended. What was done is kept, and you can go on.',
  ),
}

const endingNotStored: ProblemData = {
  code: 'interrupted',
  message: phrase(
    '这一轮没能保存完，可能是磁盘已满。已保存的部分都还在，可以继续。',
    'This turn could not be stored to its end, as on a full disk. What was stored is kept, and you can go on.',
  ),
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

/** This process lives, but has let go of a running row whose next state it could not store. */
function wasDropped({ activity, presence }: TurnParts, row: StoredCall | StoredTurn): boolean {
  return row.status === 'running' && presence.isOwn(row.owner) && !activity.has(row.conversationId)
}

async function haveAllDied({ presence }: TurnParts, owners: readonly string[]): Promise<boolean> {
  return !(await Promise.all([...new Set(owners)].map((owner) => presence.isAlive(owner)))).includes(true)
}

/** Settles what a process left behind when it died or could not write. A call that had left is never repeated. */
export async function recover(parts: TurnParts, identity: Identity): Promise<void> {
  const { db, ledger, journal } = parts
  for (const call of await listRunningCalls(db, identity)) {
    const isDropped = wasDropped(parts, call)
    if (isDropped || (await haveAllDied(parts, call.owner ? [call.owner] : [])))
      await ledger.move(identity, call, { status: 'unknown', problem: isDropped ? resultNotStored : cutOff })
  }

  for (const seen of await listMovingTurns(db, identity)) {
    const workers = expectedWorkers(seen, await listCalls(db, identity, [seen.id]))
    const isDropped = wasDropped(parts, seen)
    if (!isDropped && !(workers && (await haveAllDied(parts, workers)))) continue
    await journal.change(identity, seen.id, (turn, calls) => {
      // Asked again under the write lock, since the turn may have been taken up meanwhile.
      const isAsSeen = turn.status === seen.status && turn.owner === seen.owner
      if (!isAsSeen || wasDropped(parts, turn) !== isDropped) return null
      const status = waitingStatus(calls)
      return status ? { status } : { status: 'failed', problem: isDropped ? endingNotStored : interrupted }
    })
  }
}
