/// <reference types="electron-vite/node" />
import { once } from 'node:events'
import type { Worker } from 'node:worker_threads'
import pLimit from 'p-limit'
import { Problem } from '@shared/problem'
import type { Content } from './content'
import { damaged, limits, outOfMemory, tooSlow } from './refusals'
import type { Answer, Job } from './worker'

const idleMs = 10_000
const watchEveryMs = 100

/** The heap's own limit does not cover buffers, so the size of the process is watched too. */
function watchLimits(): { signal: AbortSignal; stop(): void } {
  const controller = new AbortController()
  const deadline = performance.now() + limits.seconds * 1000
  const ceiling = process.memoryUsage.rss() + limits.memoryMegabytes * 2 ** 20
  const timer = setInterval(() => {
    if (performance.now() > deadline) controller.abort(tooSlow())
    if (process.memoryUsage.rss() > ceiling) controller.abort(outOfMemory())
  }, watchEveryMs)
  return { signal: controller.signal, stop: () => clearInterval(timer) }
}

/** Parses files one at a time in a worker thread, which lives for as long as they keep coming. */
export class Reader {
  readonly #queue = pLimit(1)
  #worker: Worker | undefined
  #idle: NodeJS.Timeout | undefined

  read(job: Job, signal: AbortSignal): Promise<Content> {
    return this.#queue(async () => {
      const answer = await this.#ask(job, signal)
      if ('problem' in answer) throw new Problem(answer.problem.code, answer.problem.message)
      return answer.content
    })
  }

  async close(): Promise<void> {
    await this.#queue(() => this.#endWorker())
  }

  async #ask(job: Job, cancelled: AbortSignal): Promise<Answer> {
    cancelled.throwIfAborted()
    clearTimeout(this.#idle)
    const { default: startWorker } = await import('./worker?nodeWorker')
    this.#worker ??= startWorker({ resourceLimits: { maxOldGenerationSizeMb: limits.memoryMegabytes } })
      // A parser's late error must not take the app down.
      .on('error', () => void this.#endWorker())
    const watch = watchLimits()
    const signal = AbortSignal.any([cancelled, watch.signal])
    try {
      this.#worker.postMessage(job)
      const [answer] = await once(this.#worker, 'message', { signal })
      this.#idle = setTimeout(() => void this.#endWorker(), idleMs)
      return answer as Answer
    } catch (error) {
      await this.#endWorker()
      signal.throwIfAborted()
      throw (error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY'
        ? outOfMemory()
        : damaged(error)
    } finally {
      watch.stop()
    }
  }

  async #endWorker(): Promise<void> {
    clearTimeout(this.#idle)
    const worker = this.#worker
    this.#worker = undefined
    await worker?.terminate()
  }
}
