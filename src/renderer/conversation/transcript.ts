import type { Call } from '@shared/call'
import type { Output } from '@shared/contract'
import type { Draft, Message, Turn } from '@shared/conversation'
import type { AppEvent } from '@shared/events'
import type { Phrase } from '@shared/phrase'

export type Page = Output<'conversation.open'>

/** No more than this is ever held, so that a long conversation costs what a short one does. */
export const maxTurns = 50

/** The loaded part of one conversation: a run of turns on the branch in view. */
export interface Transcript extends Page {
  /** The conversation's last turn, which need not be loaded. */
  latest: Turn | undefined
  progress: { callId: string | null; note: Phrase } | null
}

export function transcriptOf(page: Page, latest = page.turns.at(-1)): Transcript {
  return { ...page, latest, progress: null }
}

export function reachesEnd({ turns, latest }: Transcript): boolean {
  return turns.at(-1)?.id === latest?.id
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

type Rows = { messages?: Message[]; calls?: Call[]; versions?: string[][] }

/** Holds these turns, and of the known and the given rows those that belong to them. */
function holding(transcript: Transcript, turns: Turn[], rows: Rows = {}): Transcript {
  const statuses = new Map(turns.map(({ id, status }) => [id, status]))
  const isHeld = ({ turnId }: { turnId: string }): boolean => statuses.has(turnId)
  const messages = upsert(transcript.messages, rows.messages ?? [], () => false).filter(isHeld)
  const calls = upsert(transcript.calls, rows.calls ?? [], (a, b) => a.revision > b.revision).filter(isHeld)
  const isArriving = ({ turnId, messageId }: Draft): boolean =>
    statuses.get(turnId) === 'running' && !messages.some(({ id }) => id === messageId)
  const versions = new Map([...transcript.versions, ...(rows.versions ?? [])].map((ids) => [ids[0], ids]))
  const drafts = transcript.drafts.filter(isArriving)
  return { ...transcript, turns, messages, calls, drafts, versions: [...versions.values()] }
}

/** The loaded turns that lead up to these, if they do with no gap, and then these. */
function graft({ turns }: Transcript, later: Turn[]): Turn[] {
  const joint = turns.findIndex(({ number }) => number === later[0]?.follows)
  return [...turns.slice(0, joint + 1), ...later].slice(-maxTurns)
}

export function withLater(transcript: Transcript, page: Page): Transcript {
  const { conversation, drafts } = page
  return holding({ ...transcript, conversation, drafts }, graft(transcript, page.turns), page)
}

export function withEarlier(transcript: Transcript, page: Page): Transcript {
  return holding(transcript, [...page.turns, ...transcript.turns].slice(0, maxTurns), page)
}

/** Takes in the last turns. Someone who is reading further up stays there, unless there is a new one. */
export function withLatest(transcript: Transcript | null, page: Page): Transcript {
  if (!transcript) return transcriptOf(page)
  const latest = page.turns.at(-1)
  const next = { ...transcript, conversation: page.conversation, latest }
  return reachesEnd(transcript) || latest?.id !== transcript.latest?.id ? withLater(next, page) : next
}

function withTurn(transcript: Transcript, turn: Turn): Transcript {
  const { turns, latest } = transcript
  const isNew = turn.status === 'running' && turn.number > (latest?.number ?? 0)
  if (isNew) return holding({ ...transcript, latest: turn }, graft(transcript, [turn]))
  return holding(
    { ...transcript, latest: turn.id === latest?.id ? turn : latest },
    turns.map((known) => (known.id === turn.id ? turn : known)),
  )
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

function conversationIdOf(event: AppEvent): string | null {
  if (event.type === 'turn') return event.turn.conversationId
  if (event.type === 'message') return event.message.conversationId
  if (event.type === 'call') return event.call.conversationId
  if (event.type === 'delta') return event.delta.conversationId
  return event.type === 'progress' ? event.conversationId : null
}

/** Events that the transcript already reflects may be applied again, in order, with the same result. */
export function withEvent(transcript: Transcript, event: AppEvent): Transcript {
  if (conversationIdOf(event) !== transcript.conversation.id) return transcript
  const next = { ...transcript, progress: null }
  if (event.type === 'turn') return withTurn(next, event.turn)
  if (event.type === 'message') return holding(next, next.turns, { messages: [event.message] })
  if (event.type === 'call') return holding(next, next.turns, { calls: [event.call] })
  if (event.type === 'delta') return withDelta(next, event)
  if (event.type === 'progress') return { ...next, progress: { callId: event.callId, note: event.note } }
  return transcript
}
