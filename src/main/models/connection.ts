import pLimit, { type LimitFunction } from 'p-limit'
import { raceSignal } from 'race-signal'
import { apiPaths, isLoopback } from '@shared/models/address'
import { providers } from '@shared/models/providers'
import { phrase } from '@shared/phrase'
import type { Foundation } from '../foundation'
import { networkFailure } from './failure/classify'
import { explain } from './failure/explain'
import { Failure } from './failure/failure'
import { parseJson } from '../json'
import type { ModelRequest } from './model-client'
import type { Sdk } from './sdk'
import type { Assembled, OnDelta } from './stream/assembler'
import { ChatAssembler } from './stream/chat'
import { readReply } from './stream/read'
import { ResponsesAssembler } from './stream/responses'
import type { EndpointInEffect } from './target'
import { Watchdog } from './watchdog'

const assemblers = { chat: ChatAssembler, responses: ResponsesAssembler }

export const maxWaiting = 32
const idleSeconds = { hosted: 60, local: 300 }
const listLimitMs = 15_000
/** For this long after an answer, the way to the server is taken to be open. */
const reachableForMs = 60_000

function textOf(response: Response): Promise<string> {
  return response.text().catch((error: unknown) => Promise.reject(networkFailure(error, 'interrupted')))
}

/** All traffic to one endpoint, shared by its models. */
export class Connection {
  readonly #endpoint: EndpointInEffect
  readonly #readKey: () => Promise<string | undefined>
  readonly #foundation: Pick<Foundation, 'fetch' | 'secrets'>
  readonly #queue: LimitFunction
  readonly #idleMs: number
  #sdk: Promise<Sdk> | undefined
  #answeredAt = 0

  constructor(
    endpoint: EndpointInEffect,
    readKey: () => Promise<string | undefined>,
    foundation: Pick<Foundation, 'fetch' | 'secrets'>,
  ) {
    this.#endpoint = endpoint
    this.#readKey = readKey
    this.#foundation = foundation
    this.#queue = pLimit(endpoint.concurrency)
    const local = providers[endpoint.provider].kind === 'local' || isLoopback(endpoint.baseUrl)
    this.#idleMs = (endpoint.idleSeconds ?? idleSeconds[local ? 'local' : 'hosted']) * 1000
  }

  /** Runs `work` once the endpoint has room for it. */
  async inTurn<Value>(work: () => Promise<Value>, { signal, onProgress }: ModelRequest): Promise<Value> {
    const { pendingCount: size, activeCount, concurrency } = this.#queue
    if (size >= maxWaiting) throw new Failure('busy')
    if (activeCount >= concurrency) {
      onProgress?.(
        phrase(`正在排队等待模型（第 ${size + 1} 位）`, `Waiting for the model (number ${size + 1} in line)`),
      )
    }
    const done = this.#queue(() => (signal.aborted ? Promise.reject(signal.reason) : work()))
    return raceSignal(done, signal)
  }

  complete(body: string, onDelta: OnDelta, { signal, observer }: ModelRequest): Promise<Assembled> {
    const { api, baseUrl } = this.#endpoint
    return this.#watched(signal, this.#idleMs, async (watchdog, send) => {
      // `fetch` does not tell when it has connected, and a model may think for long before its first
      // byte. So the model list is asked for alongside, and an answer to either shows that the way is open.
      if (!isLoopback(baseUrl) && Date.now() - this.#answeredAt > reachableForMs) {
        watchdog.awaitConnection()
        void this.warm(watchdog.signal).then(() => watchdog.connected())
      }
      const assembler = new assemblers[api](onDelta, () => observer?.answering())
      return readReply(await send(apiPaths[api], body), assembler, watchdog)
    })
  }

  /** The body of the server's model list. */
  list(signal: AbortSignal): Promise<string> {
    return this.#watched(signal, listLimitMs, async (_watchdog, send) => textOf(await send('/models')))
  }

  /** A request that is answered in one piece, as JSON. Undefined for an answer that is not. */
  post(path: string, body: string, signal: AbortSignal): Promise<unknown> {
    return this.#watched(signal, this.#idleMs, async (_watchdog, send) =>
      parseJson(await textOf(await send(path, body))),
    )
  }

  /** Loads the SDK and opens a connection, for no tokens. A real request will report what is wrong. */
  async warm(signal: AbortSignal): Promise<void> {
    await this.#watched(signal, listLimitMs, async (_watchdog, send) => {
      const response = await send('/models')
      response.body?.pipeTo(new WritableStream(), { signal }).catch(() => undefined)
    }).catch(() => undefined)
  }

  /** Turns a `Failure` into a `Problem`, and leaves any other error as it is. */
  explain(error: unknown, model: string): unknown {
    if (!(error instanceof Failure)) return error
    const { secrets } = this.#foundation
    return explain(error, { ...this.#endpoint, model, redact: (text) => secrets.redact(text) })
  }

  async #watched<Value>(
    signal: AbortSignal,
    idleMs: number,
    work: (watchdog: Watchdog, send: (path: string, body?: string) => Promise<Response>) => Promise<Value>,
  ): Promise<Value> {
    this.#sdk ??= import('./sdk').then(({ Sdk }) => new Sdk(this.#endpoint.baseUrl, this.#foundation.fetch))
    const [sdk, headers] = await Promise.all([this.#sdk, this.#credentials()])
    const watchdog = new Watchdog(signal, idleMs)
    try {
      const value = await work(watchdog, async (path, body) => {
        const response = await sdk.send({ path, body, headers, signal: watchdog.signal })
        this.#answeredAt = Date.now()
        watchdog.connected()
        return response
      })
      signal.throwIfAborted()
      return value
    } catch (error) {
      watchdog.signal.throwIfAborted()
      const { throttlesAsQuota } = providers[this.#endpoint.provider]
      const throttled = throttlesAsQuota && error instanceof Failure && error.status === 429
      throw throttled ? new Failure('throttled', error.message, error) : error
    } finally {
      watchdog.close()
    }
  }

  async #credentials(): Promise<Record<string, string>> {
    const key = await this.#readKey()
    if (!key && this.#endpoint.hasKey) throw new Failure('key_lost')
    if (!key) return {}
    // Anthropic's model list belongs to its own API, which reads the key from another header.
    const own = this.#endpoint.provider === 'anthropic' && {
      'x-api-key': key,
      'anthropic-version': '2023-06-01',
    }
    return { authorization: `Bearer ${key}`, ...own }
  }
}
