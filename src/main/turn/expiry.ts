import type { Identity } from '@shared/identity'
import { listCalls, type StoredCall } from '../store/calls'
import { isOverdue, isUndecided, overtaken } from '../tools/approval'
import { requireCall } from './lookup'
import type { TurnParts } from './parts'
import { resumeOnceDecided } from './resume'

/** The turn gets each expiry as the result of its call, when the person next looks at it. */
export async function expireOverdue(parts: TurnParts, identity: Identity, turnId: string): Promise<void> {
  const overdue = (await listCalls(parts.db, identity, [turnId])).filter(isOverdue)
  for (const call of overdue) await parts.ledger.move(identity, call, { status: 'expired' })
  if (overdue.length > 0) await resumeOnceDecided(parts, identity, turnId)
}

/** The approval, if it can still be decided and is as the person saw it. */
export async function requireUndecided(
  parts: TurnParts,
  identity: Identity,
  seen: { id: string; revision: number },
): Promise<StoredCall> {
  const call = await requireCall(parts.db, identity, seen.id)
  if (isOverdue(call)) {
    await expireOverdue(parts, identity, call.turnId)
    throw overtaken(await requireCall(parts.db, identity, seen.id))
  }
  if (!isUndecided(call) || call.revision !== seen.revision) throw overtaken(call)
  return call
}
