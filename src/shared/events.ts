import type { Call } from './call'
import type { Draft, Message, Turn } from './conversation'
import type { Phrase } from './phrase'

/** Something that the window may be showing, and should ask for again. */
export type Subject =
  | 'account'
  | 'approvals'
  | 'catalogue'
  | 'conversations'
  | 'elicitations'
  | 'evals'
  | 'flows'
  | 'knowledge'
  | 'library'
  | 'mcp'
  | 'models'
  | 'news'
  | 'settings'
  | 'usage'

/** All that a window or a terminal hears from the core. */
export type AppEvent =
  | { type: 'turn'; turn: Turn }
  | { type: 'message'; message: Message }
  | { type: 'call'; call: Call }
  /** More of a reply: `offset` is how much text and reasoning came before. */
  | { type: 'delta'; delta: Draft; offset: { text: number; reasoning: number } }
  /** Passing news, such as a retry or a call's progress. The next event of the conversation ends it. */
  | { type: 'progress'; conversationId: string; callId: string | null; note: Phrase }
  /** A password that a call made. It is sent this once and kept nowhere. */
  | { type: 'password'; conversationId: string; callId: string; userName: string; password: string }
  | { type: 'changed'; subject: Subject }
