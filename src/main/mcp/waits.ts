import type { Problem } from '@shared/problem'
import * as problems from './problems'

/** No amount of progress keeps a request alive for longer. */
export const longestRequestMs = 60 * 60_000

interface Wait {
  readonly quiet: NodeJS.Timeout
  fail(reason: Problem): void
}

type Send<Value> = (cancelled: AbortSignal, stillWorking: () => void) => Promise<Value>

/** The requests that wait for an answer. The SDK's own clock would run on while the person fills in a form. */
export class Waits {
  readonly #waits = new Set<Wait>()
  readonly #silence: (seconds: number) => Problem
  #pauses = 0

  constructor(silence: (seconds: number) => Problem) {
    this.#silence = silence
  }

  get size(): number {
    return this.#waits.size
  }

  /** Fails when `signal` is aborted, or after `quietMs` with no sign of work. */
  forAnswer<Value>(quietMs: number, signal: AbortSignal | undefined, send: Send<Value>): Promise<Value> {
    return new Promise((resolve, reject) => {
      if (signal?.aborted) return reject(problems.notSent())
      const cancel = new AbortController()
      const deadline = Date.now() + longestRequestMs
      const settle = (): void => {
        clearTimeout(quiet)
        signal?.removeEventListener('abort', stop)
        this.#waits.delete(wait)
      }
      const fail = (reason: Problem): void => {
        settle()
        reject(reason)
        cancel.abort(reason.message)
      }
      const stop = (): void => fail(problems.stopped())
      const giveUp = (ms: number): void => fail(this.#silence(Math.round(ms / 1000)))
      const stillWorking = (): void =>
        Date.now() < deadline ? void quiet.refresh() : giveUp(longestRequestMs)
      const quiet = setTimeout(() => (this.#pauses > 0 ? stillWorking() : giveUp(quietMs)), quietMs)
      const wait: Wait = { quiet, fail }
      this.#waits.add(wait)
      signal?.addEventListener('abort', stop)
      send(cancel.signal, stillWorking).finally(settle).then(resolve, reject)
    })
  }

  async pausedFor<Value>(work: Promise<Value>): Promise<Value> {
    this.#pauses++
    try {
      return await work
    } finally {
      this.#pauses--
      for (const { quiet } of this.#waits) quiet.refresh()
    }
  }

  failAll(reason: Problem): void {
    for (const wait of this.#waits) wait.fail(reason)
  }
}
