import type { Call } from '@shared/call'
import type { Identity } from '@shared/identity'
import type { EventBus } from '../event-bus'
import type { ToolContext } from './tool'

interface Caller {
  readonly identity: Identity
  readonly signal: AbortSignal
}

export interface CallContext extends ToolContext {
  /** Passwords are held back until the call is known not to have been refused. */
  revealPasswords(): void
}

export function callContext(call: Call, { identity, signal }: Caller, events: EventBus): CallContext {
  const { conversationId, parentCallId, id: callId } = call
  const held: { userName: string; password: string }[] = []
  return {
    identity,
    signal,
    place: { conversationId, parentCallId, callId },
    preview: call.approval?.preview,
    progress: (note) => events.emit(identity, { type: 'progress', conversationId, callId, note }),
    showPassword: (userName, password) => void held.push({ userName, password }),
    revealPasswords() {
      for (const made of held.splice(0))
        events.emit(identity, { type: 'password', conversationId, callId, ...made })
    },
  }
}

/** Only reads run outside a conversation: they make no password, and nobody watches their progress. */
export function outsideContext({ identity, signal }: Caller): ToolContext {
  return { identity, signal, place: null, progress() {}, showPassword() {} }
}
