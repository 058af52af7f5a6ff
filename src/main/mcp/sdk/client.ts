import { setTimeout as delay } from 'node:timers/promises'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { SseError } from '@modelcontextprotocol/sdk/client/sse.js'
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js'
import {
  ElicitRequestSchema,
  type ElicitRequest,
  type ElicitResult,
  type Notification,
} from '@modelcontextprotocol/sdk/types.js'
import { z } from 'zod'
import type { Problem } from '@shared/problem'
import * as problems from '../problems'
import type { Params, Progress, RequestOptions, Session, SessionOptions } from '../session'
import { longestRequestMs, Waits } from '../waits'
import { requestFailure, startFailure, suggestsOtherTransport } from './failures'
import { httpTransport } from './http-transport'
import { implementation, noValidation } from './implementation'
import { StdioTransport } from './stdio-transport'

/** Beyond ours, so that it never ends a request. */
const sdkTimeoutMs = 2 * longestRequestMs
const farewellMs = 1000

/** Results are read piece by piece later, so that one odd tool or block does not fail all that came with it. */
const anyResult = z.custom<Params>()

type MakeTransport = (onBroken: (reason: Problem) => void) => Transport

class SdkSession implements Session {
  readonly #client = new Client(implementation, {
    capabilities: { elicitation: { form: { applyDefaults: true }, url: {} } },
    jsonSchemaValidator: noValidation,
  })
  readonly #options: SessionOptions
  readonly #transport: Transport
  readonly #waits = new Waits((seconds) =>
    problems.silent(seconds, this.#transport instanceof StdioTransport && this.#transport.sawStrayOutput),
  )
  #started = false
  #lost = false
  #probing = false
  #closing?: Promise<void>

  constructor(options: SessionOptions, makeTransport: MakeTransport) {
    this.#options = options
    this.#transport = makeTransport((reason) => this.#break(reason))
    this.#client.onerror = (error) => this.#noticed(error)
    this.#client.fallbackNotificationHandler = async (notice) => this.#notified(notice)
    this.#client.setRequestHandler(ElicitRequestSchema, ({ params }, { signal }) => this.#ask(params, signal))
  }

  async start(): Promise<void> {
    const { startTimeoutMs, signal } = this.#options
    try {
      await this.#waits.forAnswer(startTimeoutMs, signal, () =>
        this.#client.connect(this.#transport, { timeout: sdkTimeoutMs }),
      )
      this.#started = true
    } catch (error) {
      await this.close()
      throw error
    }
  }

  offers(capability: 'tools' | 'resources' | 'prompts'): boolean {
    return this.#client.getServerCapabilities()?.[capability] !== undefined
  }

  async request(
    method: string,
    params: Params,
    { signal, onProgress }: RequestOptions = {},
  ): Promise<Params> {
    if (this.#lost) throw problems.sessionLost()
    const quietMs = this.#options.config.timeoutSeconds * 1000
    try {
      return await this.#waits.forAnswer(quietMs, signal, (cancelled, stillWorking) => {
        const onprogress = (progress: Progress): void => {
          stillWorking()
          onProgress?.(progress)
        }
        const options = { signal: cancelled, timeout: sdkTimeoutMs, onprogress: onProgress && onprogress }
        return this.#client.request({ method, params }, anyResult, options)
      })
    } catch (error) {
      const failure = requestFailure(error)
      if (['mcp_session_lost', 'mcp_sign_in', 'unreachable'].includes(failure.code)) this.#lose(failure)
      throw failure
    } finally {
      // Requests that were already under way get their own answers first.
      if (this.#lost && this.#waits.size === 0) void this.close()
    }
  }

  close(): Promise<void> {
    return (this.#closing ??= this.#close())
  }

  async #close(): Promise<void> {
    const healthy = this.#started && !this.#lost
    this.#lost = true
    this.#waits.failAll(problems.stopped())
    if (healthy && this.#transport instanceof StreamableHTTPClientTransport) {
      await Promise.race([
        this.#transport.terminateSession().catch(() => undefined),
        delay(farewellMs, undefined, { ref: false }),
      ])
    }
    await this.#transport.close()
    this.#options.onClosed(this)
  }

  #ask(params: ElicitRequest['params'], signal: AbortSignal): Promise<ElicitResult> {
    const form =
      params.mode === 'url'
        ? { schema: null, url: params.url }
        : { schema: params.requestedSchema, url: null }
    return this.#waits.pausedFor(this.#options.onQuestion({ message: params.message, ...form }, signal))
  }

  #notified({ method, params }: Notification): void {
    if (/^notifications\/(?:tools|prompts)\/list_changed$/.test(method)) this.#options.onListChanged()
    if (method === 'notifications/message') {
      const data = typeof params?.data === 'string' ? params.data : JSON.stringify(params?.data)
      this.#options.log.append(`[${String(params?.level)}] ${data}\n`)
    }
  }

  /** The SDK only reports a broken stream, and would leave its request to time out. */
  #noticed(error: Error): void {
    if (this.#lost) return
    if (error instanceof SseError && this.#started) return this.#break(requestFailure(error))
    if (this.#probing || !error.message.startsWith('SSE stream disconnected')) return
    if (!this.#started) return this.#break(problems.brokeOff(error.message))
    this.#probing = true
    this.request('ping', {})
      .catch(
        (failure: Problem) => failure.code !== 'mcp_refused' && this.#break(problems.brokeOff(error.message)),
      )
      .finally(() => (this.#probing = false))
  }

  #lose(reason: Problem): void {
    if (this.#started && !this.#lost) this.#options.onLost(reason)
    this.#lost = true
  }

  #break(reason: Problem): void {
    this.#lose(reason)
    // Whatever broke the connection, a request that was waiting on it may have been carried out.
    const failure =
      !this.#started || reason.code === 'mcp_no_answer' ? reason : problems.brokeOff(reason.message)
    this.#waits.failAll(failure)
    void this.close()
  }
}

/** The one place where SDK clients are built. */
export async function openSession(options: SessionOptions): Promise<Session> {
  const { config } = options
  const open = async (makeTransport: MakeTransport): Promise<Session> => {
    const session = new SdkSession(options, makeTransport)
    await session.start()
    return session
  }
  const refuse = (error: unknown): never => {
    throw startFailure(error)
  }
  if (config.transport === 'stdio')
    return open((onBroken) => new StdioTransport(config, options, onBroken)).catch(refuse)

  // An address does not reveal which transport it speaks, and configurations often name the wrong one.
  const over = (kind: 'http' | 'sse'): Promise<Session> =>
    open((onBroken) => httpTransport(kind, config, options, onBroken))
  return over(config.transport).catch((first: unknown) => {
    if (!suggestsOtherTransport(first)) return refuse(first)
    return over(config.transport === 'http' ? 'sse' : 'http').catch((second: unknown) =>
      refuse(suggestsOtherTransport(second) ? first : second),
    )
  })
}
