import { Failure } from './failure/failure'

const connectLimitMs = 5000
/** Comment lines show that a busy server is alive, so they stretch the idle limit, but only this far. */
const fillerFactor = 5
const lingerMs = 500

/** Aborts one request when the person stops it, or when the server takes too long at any stage. */
export class Watchdog {
  readonly #controller = new AbortController()
  readonly #stop: AbortSignal
  readonly #onStop = (): void => this.#controller.abort(this.#stop.reason)
  readonly #silence: NodeJS.Timeout
  readonly #stall: NodeJS.Timeout
  #connecting: NodeJS.Timeout | undefined
  #lingering: NodeJS.Timeout | undefined

  constructor(stop: AbortSignal, idleMs: number) {
    stop.throwIfAborted()
    this.#stop = stop
    stop.addEventListener('abort', this.#onStop)
    this.#silence = this.#failAfter(idleMs, 'silent')
    this.#stall = this.#failAfter(idleMs * fillerFactor, 'silent')
  }

  get signal(): AbortSignal {
    return this.#controller.signal
  }

  awaitConnection(): void {
    this.#connecting = this.#failAfter(connectLimitMs, 'unreachable')
  }

  connected(): void {
    clearTimeout(this.#connecting)
  }

  heard(what: 'event' | 'filler'): void {
    this.#silence.refresh()
    if (what === 'event') this.#stall.refresh()
  }

  /** The stream has said its last. It gets a moment to close, so that its connection can be used again. */
  done(): void {
    this.#lingering ??= this.#failAfter(lingerMs, 'interrupted')
  }

  close(): void {
    this.#stop.removeEventListener('abort', this.#onStop)
    ;[this.#silence, this.#stall, this.#connecting, this.#lingering].forEach(clearTimeout)
  }

  #failAfter(ms: number, kind: 'silent' | 'unreachable' | 'interrupted'): NodeJS.Timeout {
    const detail = kind === 'interrupted' ? '' : `timeout ${ms / 1000} s`
    return setTimeout(() => this.#controller.abort(new Failure(kind, detail)), ms)
  }
}
