import type { Call } from '@shared/call'
import type { Draft, Message, Turn } from '@shared/conversation'
import type { Transcript } from '../conversation/transcript'

/** All that belongs to one turn. */
export interface TurnRows {
  turn: Turn
  messages: Message[]
  calls: Call[]
  drafts: Draft[]
}

export function rowsByTurn({ turns, messages, calls, drafts }: Transcript): TurnRows[] {
  const rows = new Map(
    turns.map((turn): [string, TurnRows] => [turn.id, { turn, messages: [], calls: [], drafts: [] }]),
  )
  for (const message of messages) rows.get(message.turnId)?.messages.push(message)
  for (const call of calls.toSorted((a, b) => a.position - b.position))
    rows.get(call.turnId)?.calls.push(call)
  for (const draft of drafts) rows.get(draft.turnId)?.drafts.push(draft)
  return [...rows.values()]
}

/** The messages of the expert that this call handed a task to, and of any experts under that one. */
export function messagesUnder(rows: TurnRows, callId: string): Message[] {
  const isUnder = (parentId: string | null | undefined): boolean =>
    parentId === callId || (!!parentId && isUnder(rows.calls.find(({ id }) => id === parentId)?.parentCallId))
  return rows.messages.filter(({ parentCallId }) => isUnder(parentCallId))
}
