import type { Identity } from '@shared/identity'
import { findTurn, listOpenTurns, type StoredTurn } from '../store/turns'
import { awaitsApproval, isWaiting, type Transition } from './journal'
import { requireConversation } from './lookup'
import type { TurnParts } from './parts'
import { startWork } from './worker'

/** Of several processes that try at once, one takes the turn up and the others get null. */
async function takeUp(
  parts: TurnParts,
  identity: Identity,
  turnId: string,
  when: Transition,
): Promise<StoredTurn | null> {
  const seen = await findTurn(parts.db, identity, turnId)
  if (!seen) return null
  const conversation = await requireConversation(parts.db, identity, seen.conversationId)
  // Nothing may wait between the change and the start, or the turn would seem abandoned.
  const turn = await parts.journal.change(identity, turnId, when)
  if (turn) startWork(parts, identity, conversation, turn)
  return turn
}

export function resumeOnceDecided(
  parts: TurnParts,
  identity: Identity,
  turnId: string,
): Promise<StoredTurn | null> {
  return takeUp(parts, identity, turnId, ({ status }, calls) =>
    isWaiting(status) && !calls.some(awaitsApproval) ? { status: 'running' } : null,
  )
}

export function resumeAfterSignIn(
  parts: TurnParts,
  identity: Identity,
  turnId: string,
): Promise<StoredTurn | null> {
  return takeUp(parts, identity, turnId, ({ status }, calls) =>
    isWaiting(status) && calls.some((call) => call.status === 'awaiting_sign_in')
      ? { status: 'running' }
      : null,
  )
}

export async function resumeAllAfterSignIn(parts: TurnParts, identity: Identity): Promise<void> {
  for (const { id } of await listOpenTurns(parts.db, identity)) await resumeAfterSignIn(parts, identity, id)
}
