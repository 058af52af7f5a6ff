import { providers } from '@shared/models/providers'
import { phrase, type Phrase } from '@shared/phrase'
import type { Usage } from '@shared/usage'
import type { Connection } from './connection'
import { windowNamedIn } from './failure/classify'
import { Failure } from './failure/failure'
import { withRetries } from './failure/retry'
import type { Lessons } from './lessons'
import type { ModelClient, ModelReply, ModelRequest } from './model-client'
import { requestBody } from './request/body'
import { correctionsFor, lasting, noticesOf, type Correction } from './request/corrections'
import { toReplay } from './request/replay'
import { ownName } from './request/tools'
import type { Assembled, OnDelta } from './stream/assembler'
import { originOf, type Target } from './target'
import { estimateTokens, priced, wasCut } from './usage/measure'

export interface ClientParts {
  readonly fingerprint: string
  readonly target: Target
  readonly connection: Connection
  readonly lessons: Pick<Lessons, 'corrections' | 'remember' | 'warn'>
  readonly fallback?: Client
}

/** One request on its way. Once part of the reply has been delivered, it is never sent again. */
interface Exchange {
  readonly request: ModelRequest
  readonly onDelta: OnDelta
  readonly delivered: () => boolean
}

function cutWarning(tokens: number): Phrase {
  return phrase(
    `模型服务只读了约 ${tokens} 个 token，其余内容被它截掉了。请调大服务端的窗口（Ollama：OLLAMA_CONTEXT_LENGTH），并在“设置 › 模型”中填写相同的值。`,
    `The model server read only about ${tokens} tokens and cut the rest. Raise its window (Ollama: OLLAMA_CONTEXT_LENGTH), and enter the same number in Settings › Models.`,
  )
}

export class Client implements ModelClient {
  readonly fingerprint: string
  readonly name: string
  readonly companyOwned: boolean
  readonly #parts: ClientParts
  readonly #origin: string
  #contextWindow: number
  #corrections: ReadonlySet<Correction> | undefined

  constructor(parts: ClientParts) {
    const { endpoint, model } = parts.target
    this.fingerprint = parts.fingerprint
    this.name = model.name
    this.companyOwned = endpoint.companyOwned
    this.#parts = parts
    this.#origin = originOf(parts.target)
    this.#contextWindow = model.contextWindow ?? providers[endpoint.provider].contextWindow
  }

  /** Shrinks when the server names a smaller one in an overflow error. */
  get contextWindow(): number {
    return this.#contextWindow
  }

  async complete(request: ModelRequest): Promise<ModelReply> {
    const { connection, fallback } = this.#parts
    let delivered = false
    const onDelta: OnDelta = (kind, delta) => {
      if (request.signal.aborted) return
      delivered = true
      request.observer?.answering()
      request.onDelta?.(kind, delta)
    }
    try {
      return await connection.inTurn(
        () => this.#corrected({ request, onDelta, delivered: () => delivered }),
        request,
      )
    } catch (error) {
      if (!(error instanceof Failure)) throw error
      if (fallback && error.remedy !== 'none' && !delivered) {
        request.onProgress?.(
          phrase(
            `${this.name} 不可用，改用 ${fallback.name}`,
            `${this.name} is unavailable. Using ${fallback.name}`,
          ),
        )
        return fallback.complete(request)
      }
      if (error.kind === 'overflow') {
        this.#contextWindow = Math.min(this.#contextWindow, windowNamedIn(error) ?? Infinity)
      }
      throw connection.explain(namingTool(error, request), this.name)
    }
  }

  estimate(request: ModelRequest, output: string): Usage {
    return priced(estimateTokens(request, output), this.#parts.target.model, true)
  }

  /** Sends the request, and again after each refusal that names something which can be changed. */
  async #corrected({ request, onDelta, delivered }: Exchange): Promise<ModelReply> {
    const { target, connection, lessons } = this.#parts
    const known = (this.#corrections ??= new Set(await lessons.corrections(this.#origin)))
    let corrections = known
    let body = requestBody(request, target, corrections)

    const send = async (): Promise<Assembled> => {
      request.observer?.sent({ model: this.name, provider: target.endpoint.provider, body })
      try {
        return await connection.complete(body, onDelta, request)
      } catch (error) {
        if (error instanceof Failure)
          request.observer?.failed({ model: this.name, cause: error.kind, status: error.status ?? null })
        for (const correction of error instanceof Failure && !delivered() ? correctionsFor(error) : []) {
          const more = new Set([...corrections, correction])
          const changed = requestBody(request, target, more)
          if (changed === body) continue
          corrections = more
          body = changed
          for (const notice of noticesOf([correction])) request.onProgress?.(notice)
          return send()
        }
        throw error
      }
    }
    const assembled = await withRetries(send, delivered, request)

    if (lasting(corrections).size > known.size) {
      this.#corrections = lasting(corrections)
      await lessons.remember(this.#origin, this.#corrections)
    }
    if (assembled.tokens && target.model.tools && wasCut(request, body, assembled.tokens)) {
      const warning = cutWarning(assembled.tokens.inputTokens)
      lessons.warn(this.#origin, warning)
      request.onProgress?.(warning)
    }
    return this.#reply(request, assembled)
  }

  #reply(request: ModelRequest, assembled: Assembled): ModelReply {
    const { text, reasoning, calls, tokens, truncated } = assembled
    return {
      model: this.name,
      text,
      reasoning,
      truncated,
      replay: toReplay(this.#origin, assembled.keepsake),
      calls: calls.map((call) => ({
        providerId: call.id,
        name: ownName(call.name, request.tools),
        arguments: call.arguments,
        replay: toReplay(this.#origin, call.keepsake),
      })),
      usage: tokens
        ? priced(tokens, this.#parts.target.model, false)
        : this.estimate(request, reasoning + text + calls.map((call) => call.name + call.arguments).join('')),
    }
  }
}

/** Servers point at a refused tool by its place in the list, which means nothing to a person. */
function namingTool(failure: Failure, { tools }: ModelRequest): Failure {
  const place = /(?:function_?declarations|tools)[[.](\d+)(?!.*declarations)/i.exec(failure.body)?.[1]
  const tool = failure.kind === 'bad_schema' && place ? tools[Number(place)] : undefined
  return tool ? new Failure(failure.kind, `${tool.name}: ${failure.message}`, failure) : failure
}
