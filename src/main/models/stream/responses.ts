import { refusal } from '../failure/classify'
import { Failure } from '../failure/failure'
import { list, object, text, type JsonObject } from '../../json'
import { tokensOf, type Assembled, type Assembler, type OnDelta } from './assembler'
import { Calls } from './calls'
import { Prose } from './prose'

function joinedText(parts: unknown): string {
  return list(parts)
    .map((part) => text(object(part).text ?? object(part).refusal))
    .join('')
}

/** Deltas are read only to be shown. Calls are taken from the finished items, which repeat them whole. */
export class ResponsesAssembler implements Assembler {
  readonly #prose: Prose
  readonly #onCall: (() => void) | undefined
  readonly #doneItems: unknown[] = []
  readonly #streamed = { text: false, reasoning: false }
  #response: Readonly<JsonObject> | undefined

  constructor(onDelta: OnDelta, onCall?: () => void) {
    this.#onCall = onCall
    this.#prose = new Prose(onDelta)
  }

  get finished(): boolean {
    return this.#response !== undefined
  }

  push(value: unknown): void {
    const event = object(value)
    switch (event.type) {
      case 'response.output_text.delta':
      case 'response.refusal.delta':
        this.#streamed.text = true
        return this.#prose.addContent(text(event.delta))
      case 'response.reasoning_summary_part.added':
        return this.#prose.addReasoning(this.#streamed.reasoning ? '\n\n' : '')
      case 'response.reasoning_text.delta':
      case 'response.reasoning_summary_text.delta':
        this.#streamed.reasoning = true
        return this.#prose.addReasoning(text(event.delta))
      case 'response.function_call_arguments.delta':
        return this.#onCall?.()
      case 'response.output_item.done':
        this.#doneItems.push(event.item)
        return
      case 'response.completed':
      case 'response.incomplete':
        this.#response = object(event.response)
        return
      case 'response.failed':
        throw refusal({ error: object(event.response).error })
      default:
        if (event.type === 'error' || event.error || Array.isArray(value)) throw refusal(value)
        if (event.output) this.#response = event
    }
  }

  deliver(): void {
    this.#prose.deliver()
  }

  end(): Assembled {
    const listed = list(this.#response?.output)
    const items = (listed.length > 0 ? listed : this.#doneItems).map(object)
    const ofType = (type: string): Readonly<JsonObject>[] => items.filter((item) => item.type === type)
    for (const { summary, content } of this.#streamed.reasoning ? [] : ofType('reasoning')) {
      this.#prose.addReasoning(joinedText(summary) || joinedText(content))
    }
    for (const { content } of this.#streamed.text ? [] : ofType('message')) {
      this.#prose.addContent(joinedText(content))
    }
    const prose = this.#prose.end()
    if (!this.#response) throw new Failure('interrupted')
    if (object(this.#response.incomplete_details).reason === 'content_filter') throw new Failure('filtered')

    const calls = new Calls()
    ofType('function_call').forEach((item, index) =>
      calls.add({ index, id: text(item.call_id), name: text(item.name), arguments: item.arguments }),
    )
    const truncated = this.#response.status === 'incomplete'
    // With nothing stored at the provider, only an item that carries its content can be sent back.
    const reasoningItems = ofType('reasoning')
      .filter((item) => item.encrypted_content)
      .map(({ type, id, summary, encrypted_content }) => ({
        type,
        id,
        summary: list(summary),
        encrypted_content,
      }))
    return {
      ...prose,
      calls: calls.end(truncated),
      keepsake: { reasoningItems, phase: ofType('message').at(-1)?.phase ?? undefined },
      tokens: tokensOf(this.#response.usage),
      truncated,
    }
  }
}
