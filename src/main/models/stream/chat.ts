import { refusal } from '../failure/classify'
import { Failure, type FailureKind } from '../failure/failure'
import { isObject, list, object, text, type JsonObject } from '../../json'
import { tokensOf, type Assembled, type Assembler, type OnDelta, type Tokens } from './assembler'
import { Calls } from './calls'
import { Prose } from './prose'

/** Finish reasons that mean there is no whole reply. Any other counts as a normal end. */
const failedEndings: readonly (readonly [RegExp, FailureKind])[] = [
  [/content_filter|sensitive|safety|recitation/i, 'filtered'],
  [/error|abort|insufficient_system_resource|malformed/i, 'server_error'],
]

function isError(chunk: Readonly<JsonObject>): boolean {
  if (chunk.error) return !isObject(chunk.error) || Object.values(chunk.error).some(Boolean)
  if (object(chunk.base_resp).status_code) return true
  return !chunk.choices && Boolean(chunk.object === 'error' || chunk.code || chunk.error_code || chunk.detail)
}

export class ChatAssembler implements Assembler {
  readonly #prose: Prose
  readonly #onCall: (() => void) | undefined
  readonly #calls = new Calls()
  readonly #details: JsonObject[] = []
  readonly #keepsake: JsonObject = {}
  #finishReason = ''
  #tokens: Tokens | undefined

  constructor(onDelta: OnDelta, onCall?: () => void) {
    this.#onCall = onCall
    this.#prose = new Prose(onDelta)
  }

  get finished(): boolean {
    return this.#finishReason !== ''
  }

  push(event: unknown): void {
    const chunk = object(event)
    if (Array.isArray(event) || isError(chunk)) throw refusal(event)
    const choice = object(list(chunk.choices)[0])
    if (choice.error) throw refusal(choice)

    this.#addDelta(object(choice.delta ?? choice.message))
    const usage = chunk.usage ?? choice.usage
    if (usage) this.#tokens = tokensOf(usage) ?? this.#tokens
    // A whole message is finished by being whole. DashScope spells "not yet" as the text "null".
    const reason = text(choice.finish_reason) || (choice.message && !choice.delta ? 'stop' : '')
    if (reason !== 'null') this.#finishReason ||= reason
  }

  deliver(): void {
    this.#prose.deliver()
  }

  end(): Assembled {
    const prose = this.#prose.end()
    if (!this.finished) throw new Failure('interrupted')
    const failed = failedEndings.find(([ending]) => ending.test(this.#finishReason))
    if (failed) throw new Failure(failed[1], this.#finishReason)

    const truncated = /length|max_tokens|context_window/i.test(this.#finishReason)
    if (this.#details.length > 0) this.#keepsake.reasoning_details = this.#details
    const calls = this.#calls.end(truncated)
    return { ...prose, calls, keepsake: this.#keepsake, tokens: this.#tokens, truncated }
  }

  #addDelta(delta: Readonly<JsonObject>): void {
    const field = delta.reasoning_content ? 'reasoning_content' : 'reasoning'
    if (text(delta[field])) {
      this.#keepsake.reasoningField ??= field
      this.#prose.addReasoning(text(delta[field]))
    }
    if (delta.reasoning_details)
      for (const detail of list(delta.reasoning_details)) this.#addDetail(object(detail))
    if (delta.extra_content) this.#keepsake.extra_content = delta.extra_content

    if (Array.isArray(delta.content)) for (const part of delta.content) this.#addPart(object(part))
    else this.#prose.addContent(text(delta.content) || text(delta.refusal))

    if (delta.tool_calls) for (const call of list(delta.tool_calls)) this.#addCall(object(call))
    else if (delta.function_call) this.#addCall({ function: delta.function_call })
  }

  /** Mistral sends content as a list of typed parts. */
  #addPart(part: Readonly<JsonObject>): void {
    for (const thought of list(part.thinking)) this.#prose.addReasoning(text(object(thought).text))
    this.#prose.addContent(text(part.text))
  }

  /** OpenRouter streams each signed block of reasoning in pieces, and wants it back whole. */
  #addDetail(detail: Readonly<JsonObject>): void {
    const last = this.#details.at(-1)
    const field = detail.type === 'reasoning.summary' ? 'summary' : 'text'
    if (!last || detail.data || last.type !== detail.type || last.index !== detail.index) {
      this.#details.push({ ...detail })
      return
    }
    last[field] = text(last[field]) + text(detail[field])
    if (detail.signature) last.signature = detail.signature
  }

  #addCall({ index, id, function: called, extra_content }: Readonly<JsonObject>): void {
    this.#onCall?.()
    const { name, arguments: piece } = object(called)
    const keepsake = extra_content ? { extra_content } : undefined
    this.#calls.add({ index, id: text(id), name: text(name), arguments: piece, keepsake })
  }
}
