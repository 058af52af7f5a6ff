interface Work {
  readonly conversationId: string
  readonly controller: AbortController
  readonly ended: Promise<unknown>
}

/** The work that this process has in hand, by conversation, so that it can be stopped and waited for. */
export class Activity {
  readonly #work = new Set<Work>()
  #closing = false

  /** The app is quitting, which stops work and is not the person's Stop. */
  get isClosing(): boolean {
    return this.#closing
  }

  run<Value>(conversationId: string, task: (signal: AbortSignal) => Promise<Value>): Promise<Value> {
    const controller = new AbortController()
    if (this.#closing) controller.abort()
    const result = task(controller.signal)
    const work: Work = {
      conversationId,
      controller,
      ended: result.catch(() => undefined).then(() => this.#work.delete(work)),
    }
    this.#work.add(work)
    return result
  }

  has(conversationId: string): boolean {
    return [...this.#work].some((work) => work.conversationId === conversationId)
  }

  /** Work can start more work, so this looks again until there is none. With no id, it covers all. */
  async settled(conversationId?: string, { stop = false } = {}): Promise<void> {
    for (;;) {
      const open = [...this.#work].filter(
        (work) => (conversationId ?? work.conversationId) === work.conversationId,
      )
      if (open.length === 0) return
      if (stop) open.forEach(({ controller }) => controller.abort())
      await Promise.all(open.map(({ ended }) => ended))
    }
  }

  close(): Promise<void> {
    this.#closing = true
    return this.settled(undefined, { stop: true })
  }
}
