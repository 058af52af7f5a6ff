import type { Call } from '@shared/call'
import type { Output } from '@shared/contract'
import type { Draft, Message, Turn } from '@shared/conversation'
import type { AppEvent } from '@shared/events'
import type { Phrase } from '@shared/phrase'

type Page = Output<'conversation.open'>

/** The loaded part of one conversation. */
export interface Transcript extends Page {
  progress: { callId: string | null; note: Phrase } | null
}

/** Keeps the object of whatever has not changed, so that it is not drawn again. */
function upsert<Item extends { id: string }>(
  items: readonly Item[],
  incoming: readonly Item[],
  isNewer: (item: Item, known: Item) => boolean,
): Item[] {
  const byId = new Map(items.map((item) => [item.id, item]))
  for (const item of incoming) {
    const known = byId.get(item.id)
    if (!known || isNewer(item, known)) byId.set(item.id, item)
  }
  return [...byId.values()]
}

function withRows(
  transcript: Transcript,
  rows: { turns?: Turn[]; messages?: Message[]; calls?: Call[] },
): Transcript {
  const turns = upsert(transcript.turns, rows.turns ?? [], () => true).sort((a, b) => a.number - b.number)
  const messages = upsert(transcript.messages, rows.messages ?? [], () => false)
  const calls = upsert(transcript.calls, rows.calls ?? [], (call, known) => call.revision > known.revision)
  const isArriving = (draft: Draft): boolean =>
    !messages.some(({ id }) => id === draft.messageId) &&
    turns.some(({ id, status }) => id === draft.turnId && status === 'running')
  return { ...transcript, turns, messages, calls, drafts: transcript.drafts.filter(isArriving) }
}

/** Takes in the latest turns. Earlier ones are kept only if they join on with no gap. */
export function withLatest(transcript: Transcript | null, page: Page): Transcript {
  const joins = (page.turns[0]?.number ?? 0) <= (transcript?.turns.at(-1)?.number ?? 0) + 1
  if (!transcript || !joins) return { ...page, progress: null }
  return withRows({ ...transcript, conversation: page.conversation, drafts: page.drafts }, page)
}

export function withEarlier(transcript: Transcript, page: Page): Transcript {
  return withRows({ ...transcript, messages: page.messages }, { ...page, messages: transcript.messages })
}

function withDelta(
  transcript: Transcript,
  { delta, offset }: Extract<AppEvent, { type: 'delta' }>,
): Transcript {
  if (transcript.messages.some(({ id }) => id === delta.messageId)) return transcript
  const known = transcript.drafts.find(({ messageId }) => messageId === delta.messageId)
  const draft = {
    ...delta,
    text: (known?.text ?? '').slice(0, offset.text) + delta.text,
    reasoning: (known?.reasoning ?? '').slice(0, offset.reasoning) + delta.reasoning,
  }
  // A thread writes one reply at a time, so a new one takes the place of an attempt that was given up.
  const others = transcript.drafts.filter(({ parentCallId }) => parentCallId !== delta.parentCallId)
  return { ...transcript, drafts: [...others, draft] }
}

export function conversationIdOf(event: AppEvent): string | null {
  if (event.type === 'turn') return event.turn.conversationId
  if (event.type === 'message') return event.message.conversationId
  if (event.type === 'call') return event.call.conversationId
  if (event.type === 'delta') return event.delta.conversationId
  return event.type === 'changed' ? null : event.conversationId
}

/** Events that the transcript already reflects may be applied again, in order, with the same result. */
export function withEvent(transcript: Transcript, event: AppEvent): Transcript {
  if (conversationIdOf(event) !== transcript.conversation.id) return transcript
  const next = { ...transcript, progress: null }
  if (event.type === 'turn') return withRows(next, { turns: [event.turn] })
  if (event.type === 'message') return withRows(next, { messages: [event.message] })
  if (event.type === 'call') return withRows(next, { calls: [event.call] })
  if (event.type === 'delta') return withDelta(next, event)
  if (event.type === 'progress') return { ...next, progress: { callId: event.callId, note: event.note } }
  return transcript
}
