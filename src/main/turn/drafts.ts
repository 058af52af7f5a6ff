import type { Draft } from '@shared/conversation'
import type { Identity } from '@shared/identity'
import type { EventBus } from '../event-bus'

const batchMs = 30

export interface DraftWriter {
  readonly draft: Readonly<Draft>
  append(kind: 'text' | 'reasoning', delta: string): void
  close(): void
}

/** Replies that are still arriving. Their deltas are sent in batches, and the first one at once. */
export class Drafts {
  readonly #events: EventBus
  readonly #open = new Map<Draft, Identity>()

  constructor(events: EventBus) {
    this.#events = events
  }

  /** For a window that opens the conversation in mid-reply. */
  of(identity: Identity, conversationId: string): Draft[] {
    return [...this.#open]
      .filter(([draft, owner]) => owner.id === identity.id && draft.conversationId === conversationId)
      .map(([draft]) => ({ ...draft }))
  }

  open(identity: Identity, place: Omit<Draft, 'text' | 'reasoning'>): DraftWriter {
    const sent: Draft = { ...place, text: '', reasoning: '' }
    let unsent = { text: '', reasoning: '' }
    let timer: NodeJS.Timeout | undefined

    const flush = (): void => {
      timer = undefined
      if (!unsent.text && !unsent.reasoning) return
      const offset = { text: sent.text.length, reasoning: sent.reasoning.length }
      const delta = { ...place, ...unsent }
      sent.text += unsent.text
      sent.reasoning += unsent.reasoning
      unsent = { text: '', reasoning: '' }
      timer = setTimeout(flush, batchMs)
      this.#events.emit(identity, { type: 'delta', delta, offset })
    }

    this.#open.set(sent, identity)
    return {
      draft: sent,
      append(kind, delta) {
        unsent[kind] += delta
        if (!timer) flush()
      },
      close: () => {
        clearTimeout(timer)
        flush()
        clearTimeout(timer)
        this.#open.delete(sent)
      },
    }
  }
}
