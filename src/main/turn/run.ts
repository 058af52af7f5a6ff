import type { Conversation } from '@shared/conversation'
import type { Identity } from '@shared/identity'
import type { StoredTurn } from '../store/turns'
import type { TurnParts } from './parts'

/** One stretch of work on a turn by this process: from its start or a pause, to its end or the next pause. */
export interface Run {
  readonly parts: TurnParts
  readonly identity: Identity
  readonly conversation: Conversation
  readonly turn: StoredTurn
  readonly signal: AbortSignal
  workedMs(): number
}
