import { setTimeout as sleep } from 'node:timers/promises'
import { createParser } from 'eventsource-parser'
import { isProblem } from '@shared/problem'
import type { Fetch } from '../../host'
import { dialects } from '../dialect'
import { headersFor } from '../exchange'
import type { Keeper } from '../keeper'
import { bearerOf } from '../sign-in'

/** The server sends a heartbeat every minute, so a longer silence is a dead connection. */
const silenceMs = 150_000
const firstRetryMs = 2000
const lastRetryMs = 5 * 60_000

interface Listener {
  /** Something may be new. What was pushed is never passed on, because it goes to every tenant alike. */
  hint(): void
  isWanted(): boolean
  readonly signal: AbortSignal
}

async function readStream(fetch: Fetch, keeper: Keeper, { hint, signal }: Listener): Promise<void> {
  const { server, generation } = await keeper.facts()
  const silence = new AbortController()
  const watchdog = setTimeout(() => silence.abort(), silenceMs).unref()
  try {
    const response = await keeper.withToken((token) =>
      fetch(server.address + dialects[generation].pushPath, {
        headers: headersFor(bearerOf(server, token)),
        redirect: 'manual',
        signal: AbortSignal.any([signal, silence.signal]),
      }),
    )
    const parser = createParser({ onEvent: hint })
    for await (const text of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
      watchdog.refresh()
      parser.feed(text)
    }
  } finally {
    clearTimeout(watchdog)
  }
}

/** Listens, and connects again after a break, until it is aborted, not wanted or signed out. */
export async function listenForPushes(fetch: Fetch, keeper: Keeper, listener: Listener): Promise<void> {
  const { signal } = listener
  let retryMs = firstRetryMs
  while (!signal.aborted && listener.isWanted()) {
    const openedAt = Date.now()
    const failure = await readStream(fetch, keeper, listener).catch((error: unknown) => error)
    if (isProblem(failure, 'sign_in_required')) return
    if (Date.now() - openedAt > lastRetryMs) retryMs = firstRetryMs
    await sleep(retryMs, undefined, { signal, ref: false }).catch(() => undefined)
    retryMs = Math.min(retryMs * 2, lastRetryMs)
  }
}
