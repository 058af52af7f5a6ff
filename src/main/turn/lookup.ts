import type { Conversation } from '@shared/conversation'
import type { Identity } from '@shared/identity'
import { phrase, type Phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import { isOnBranchInView } from '../store/branches'
import { findCall, type StoredCall } from '../store/calls'
import { findConversation } from '../store/conversations'
import type { Sql } from '../store/database'
import { findTurn, lastTurn, type StoredTurn } from '../store/turns'

/** Another identity's record gets the same answer as one that never existed. */
function found<Value>(value: Value | undefined, message: Phrase): Value {
  if (value === undefined) throw new Problem('not_found', message)
  return value
}

export async function requireConversation(sql: Sql, identity: Identity, id: string): Promise<Conversation> {
  const message = phrase(`当前账号下没有对话 ${id}。`, `This account has no conversation ${id}.`)
  return found(await findConversation(sql, identity, id), message)
}

export async function requireCall(sql: Sql, identity: Identity, id: string): Promise<StoredCall> {
  const message = phrase(`当前账号下没有确认 ${id}。`, `This account has no approval ${id}.`)
  return found(await findCall(sql, identity, id), message)
}

export async function requireLastTurn(
  sql: Sql,
  identity: Identity,
  conversationId: string,
): Promise<StoredTurn> {
  const message = phrase('这个对话还没有任何消息。', 'This conversation has no message yet.')
  return found(await lastTurn(sql, identity, conversationId), message)
}

/** A turn that is in view, or another version of one that is. */
export async function requireVersion(
  sql: Sql,
  identity: Identity,
  conversationId: string,
  turnId: string,
): Promise<StoredTurn> {
  const turn = await findTurn(sql, identity, turnId)
  const inReach =
    turn?.conversationId === conversationId && (await isOnBranchInView(sql, conversationId, turn.follows))
  return found(
    inReach ? turn : undefined,
    phrase('这个对话里没有这一轮。', 'This conversation has no such turn.'),
  )
}
