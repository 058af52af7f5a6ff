import { count, object } from '../../json'
import type { ModelRequest } from '../model-client'
import type { Keepsake } from '../request/replay'

export type OnDelta = NonNullable<ModelRequest['onDelta']>

export interface Tokens {
  readonly inputTokens: number
  readonly outputTokens: number
  readonly cachedTokens: number
}

export interface AssembledCall {
  readonly id: string
  readonly name: string
  readonly arguments: string
  readonly keepsake: Keepsake
}

export interface Assembled {
  readonly text: string
  readonly reasoning: string
  readonly calls: readonly AssembledCall[]
  readonly keepsake: Keepsake
  readonly tokens: Tokens | undefined
  readonly truncated: boolean
}

/** Builds one reply from the events of one API. `push` and `end` throw a `Failure` for a reply that failed. */
export interface Assembler {
  /** Takes one event, or a whole reply that was not streamed. */
  push(event: unknown): void
  /** The model has said that it is done, though its usage may still follow. */
  readonly finished: boolean
  /** Passes on the text of the events so far. */
  deliver(): void
  end(): Assembled
}

/** Undefined where nothing was counted: some servers send zeros in every chunk. */
export function tokensOf(reported: unknown): Tokens | undefined {
  const usage = object(reported)
  const inputTokens = count(usage.prompt_tokens ?? usage.input_tokens)
  if (inputTokens === 0) return undefined
  const cached = [
    object(usage.prompt_tokens_details ?? usage.input_tokens_details).cached_tokens,
    usage.prompt_cache_hit_tokens,
    usage.cache_read_input_tokens,
    usage.cached_tokens,
  ]
  // Gemini counts thinking only in the total.
  const outputs = [
    count(usage.completion_tokens ?? usage.output_tokens),
    count(usage.total_tokens) - inputTokens,
  ]
  return {
    inputTokens,
    outputTokens: Math.max(...outputs),
    cachedTokens: Math.min(inputTokens, Math.max(...cached.map(count))),
  }
}
