import { setTimeout as delay } from 'node:timers/promises'

/** Some servers announce a change in answer to every listing. */
const echoPauseMs = 2000

/** Reads a server's lists again after it has announced changes: once for a burst of them. */
export class Relister {
  /** The reading that a call should wait for. It never fails. */
  pending?: Promise<void>
  readonly #read: () => Promise<void>
  readonly #settleMs: number
  readonly #signal: AbortSignal
  #outdated = false
  #busy = false

  constructor(read: () => Promise<void>, settleMs: number, signal: AbortSignal) {
    this.#read = read
    this.#settleMs = settleMs
    this.#signal = signal
  }

  changed(): void {
    this.#outdated = true
    if (!this.#busy) void this.#catchUp()
  }

  async #catchUp(): Promise<void> {
    this.#busy = true
    while (this.#outdated && !this.#signal.aborted) {
      await (this.pending = this.#readSettled())
      this.pending = undefined
      if (this.#outdated) await delay(echoPauseMs, undefined, { ref: false })
    }
    this.#busy = false
  }

  async #readSettled(): Promise<void> {
    await delay(this.#settleMs)
    this.#outdated = false
    if (!this.#signal.aborted) await this.#read()
  }
}
