import { randomUUID } from 'node:crypto'
import type { Elicitation, ElicitationAnswer } from '@shared/contract/mcp'
import type { Identity } from '@shared/identity'
import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import type { Foundation } from '@main/foundation'
import type { ToolContext } from '@main/tools/tool'
import type { Question } from './session'
import { checkerFor } from './tools/arguments'

const maxOpenPerCall = 5

/** A call under way, during which its server may ask something. */
export interface Listener {
  readonly server: string
  readonly context: Pick<ToolContext, 'identity' | 'place'>
  /** The questions that nobody could be asked. */
  readonly unasked: string[]
}

interface Open {
  readonly elicitation: Elicitation
  readonly listener: Listener
  finish(answer: ElicitationAnswer): void
}

/** Questions that servers put to the person in the middle of a call. They last no longer than the call. */
export class Elicitations {
  readonly #foundation: Pick<Foundation, 'events' | 'host'>
  readonly #listeners = new Set<Listener>()
  readonly #open = new Map<string, Open>()

  constructor(foundation: Pick<Foundation, 'events' | 'host'>) {
    this.#foundation = foundation
  }

  async during<Value>(listener: Listener, call: () => Promise<Value>): Promise<Value> {
    this.#listeners.add(listener)
    try {
      return await call()
    } finally {
      this.#listeners.delete(listener)
      for (const open of this.#openOf(listener)) open.finish({ action: 'cancel' })
    }
  }

  async ask(server: string, question: Question, signal: AbortSignal): Promise<ElicitationAnswer> {
    // A question does not say which call it belongs to, so it is shown only if all are one person's.
    const listeners = [...this.#listeners].filter((candidate) => candidate.server === server)
    const onePerson = new Set(listeners.map(({ context }) => context.identity.id)).size === 1
    const listener = listeners.at(-1)
    const place = listener?.context.place
    if (
      !place ||
      !onePerson ||
      !this.#foundation.host.hasWindow ||
      this.#openOf(listener).length >= maxOpenPerCall
    ) {
      if (onePerson && listener && listener.unasked.length < maxOpenPerCall)
        listener.unasked.push(question.message)
      return { action: 'decline' }
    }

    const id = randomUUID()
    const announce = (): void => this.#foundation.events.changed('elicitations', listener.context.identity)
    return new Promise((resolve) => {
      const finish = (answer: ElicitationAnswer): void => {
        if (this.#open.delete(id)) announce()
        resolve(answer)
      }
      const elicitation = { ...question, id, server, conversationId: place.conversationId }
      this.#open.set(id, { elicitation, listener, finish })
      signal.addEventListener('abort', () => finish({ action: 'cancel' }))
      announce()
    })
  }

  list(identity: Identity): Elicitation[] {
    return [...this.#open.values()]
      .filter(({ listener }) => listener.context.identity.id === identity.id)
      .map(({ elicitation }) => elicitation)
  }

  async answer(identity: Identity, id: string, { action, content = {} }: ElicitationAnswer): Promise<void> {
    const open = this.#open.get(id)
    if (open?.listener.context.identity.id !== identity.id) {
      throw new Problem(
        'not_found',
        phrase('服务器已不再等待这个回答。', 'The server no longer waits for this answer.'),
      )
    }
    const { schema } = open.elicitation
    if (action !== 'accept' || !schema) return open.finish({ action })
    const check = await checkerFor(schema)
    check(content)
    open.finish({ action, content })
  }

  #openOf(listener: Listener): Open[] {
    return [...this.#open.values()].filter((open) => open.listener === listener)
  }
}
