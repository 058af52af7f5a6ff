import type { AppEvent } from '@shared/events'
import { phrase } from '@shared/phrase'
import type { Terminal } from './terminal'

/** Tells of a turn while it runs: a new password always, and the rest only to a person who is watching. */
export class Narrator {
  readonly #terminal: Terminal
  readonly #announced = new Set<string>()
  #reply = { messageId: '', text: '' }

  constructor(terminal: Terminal) {
    this.#terminal = terminal
  }

  hasTold(answer: string): boolean {
    return this.#reply.text.trim() === answer.trim()
  }

  hear(event: AppEvent): void {
    const terminal = this.#terminal
    if (event.type === 'password') {
      // On standard error, so that it stays out of the JSON that a script may log.
      const { userName, password } = event
      terminal.note(
        phrase(
          `${userName} 的密码（只显示这一次）：${password}`,
          `Password for ${userName}, shown only this once: ${password}`,
        ),
      )
    }
    if (!terminal.interactive || terminal.json) return

    if (event.type === 'delta' && !event.delta.parentCallId) {
      const { messageId, text } = event.delta
      const before = messageId === this.#reply.messageId ? this.#reply.text.slice(0, event.offset.text) : ''
      this.#showReply(messageId, before + text)
    } else if (
      event.type === 'message' &&
      event.message.role === 'assistant' &&
      !event.message.parentCallId
    ) {
      this.#showReply(event.message.id, event.message.text)
    } else if (event.type === 'progress') {
      terminal.note(`· ${terminal.say(event.note)}`)
    } else if (event.type === 'call' && event.call.status !== 'proposed' && event.call.status !== 'pending') {
      if (!this.#announced.has(event.call.id)) terminal.note(`· ${terminal.say(event.call.title)}`)
      this.#announced.add(event.call.id)
    }
  }

  #showReply(messageId: string, text: string): void {
    const goesOn = messageId === this.#reply.messageId && text.startsWith(this.#reply.text)
    if (!goesOn) this.#terminal.endLine()
    this.#terminal.stream(goesOn ? text.slice(this.#reply.text.length) : text)
    this.#reply = { messageId, text }
  }
}
