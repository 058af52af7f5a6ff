import type { CallRequest } from '@shared/call'
import type { Identity } from '@shared/identity'
import { verbatim } from '@shared/phrase'
import type { StoredTurn } from '../store/turns'
import type { Opening } from './journal'
import { requireConversation } from './lookup'
import type { TurnParts } from './parts'
import { recover } from './recovery'
import { newCall, newMessage } from './step'
import { startWork } from './worker'

/** Stores a new turn, and sets it going. */
export async function begin(
  parts: TurnParts,
  identity: Identity,
  conversationId: string,
  opening: Opening,
): Promise<StoredTurn> {
  const conversation = await requireConversation(parts.db, identity, conversationId)
  await recover(parts, identity)
  const turn = await parts.journal.begin(identity, conversation, opening)
  startWork(parts, identity, conversation, turn)
  return turn
}

/** It is stored as a request and a call, so that a model later reads it like any other turn. */
export async function beginCall(
  parts: TurnParts,
  identity: Identity,
  conversationId: string,
  { alone, ...request }: CallRequest & { alone: boolean },
): Promise<StoredTurn> {
  const text = `/${request.tool}`
  const title = (await parts.catalogue.list(null)).find(({ name }) => name === request.tool)?.title
  return begin(parts, identity, conversationId, {
    kind: 'call',
    resources: alone ? [`tool:${request.tool}`] : null,
    title: text,
    steps(turn) {
      const message = newMessage(turn, { role: 'assistant', text: '' })
      return [
        { message: newMessage(turn, { role: 'user', text }), calls: [] },
        { message, calls: [newCall(message, { ...request, title: title ?? verbatim(request.tool) })] },
      ]
    },
  })
}
