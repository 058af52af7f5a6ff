import type { Arguments } from '@shared/call'
import type { Retry } from '@shared/contract/traces'
import type { Identity } from '@shared/identity'
import type { Phrase } from '@shared/phrase'
import type { JsonSchema } from '@shared/tool'
import type { Usage } from '@shared/usage'

/** JSON that a provider wants back unchanged with a message or a call. Only `models` looks inside. */
export type Replay = unknown

export interface Image {
  readonly mimeType: string
  readonly data: string
}

/** A call travels with its result, so that no request can hold one without the other. */
export interface AnsweredCall {
  readonly providerId: string
  readonly name: string
  readonly arguments: Arguments
  readonly replay: Replay
  readonly result: { readonly text: string; readonly images: readonly Image[]; readonly succeeded?: boolean }
}

export type ModelMessage =
  | { readonly role: 'user'; readonly text: string; readonly images: readonly Image[] }
  | {
      readonly role: 'assistant'
      readonly text: string
      readonly reasoning: string
      readonly replay: Replay
      readonly calls: readonly AnsweredCall[]
    }

/** The same object is offered in every step, so what is derived from it can be kept in a WeakMap. */
export interface ToolOffer {
  readonly name: string
  readonly description: string
  readonly parameters: JsonSchema
}

export interface Attempt {
  readonly model: string
  readonly provider: string
  /** Exactly as it goes to the server. */
  readonly body: string
}

/** Hears of each attempt at a request: retries, corrections and the fallback model's too. */
export interface RequestObserver {
  sent(attempt: Attempt): void
  /** Some text, reasoning or part of a call has arrived. */
  answering(): void
  failed(failure: Retry): void
}

export interface ModelRequest {
  readonly identity: Identity
  readonly system: string
  readonly messages: readonly ModelMessage[]
  readonly tools: readonly ToolOffer[]
  readonly temperature?: number | null
  readonly maxOutputTokens?: number | null
  readonly signal: AbortSignal
  readonly onDelta?: (kind: 'text' | 'reasoning', delta: string) => void
  readonly onProgress?: (note: Phrase) => void
  readonly observer?: RequestObserver
}

export interface ProposedCall {
  /** Made up by the client if the provider sent none. It may repeat an earlier one. */
  readonly providerId: string
  readonly name: string
  /** As the model wrote them, which may not be JSON. */
  readonly arguments: string
  readonly replay: Replay
}

export interface ModelReply {
  /** The name of the model that answered. */
  readonly model: string
  readonly text: string
  readonly reasoning: string
  readonly calls: readonly ProposedCall[]
  readonly replay: Replay
  readonly usage: Usage | null
  /** The output limit ended the reply. */
  readonly truncated: boolean
}

export interface ModelClient {
  /** Changes whenever anything about the model's set-up does. */
  readonly fingerprint: string
  readonly contextWindow: number
  /** The person marked its endpoint as the company's own. */
  readonly companyOwned: boolean
  /** Throws a `Problem`, or the signal's reason. What had arrived has gone to `onDelta` by then. */
  complete(request: ModelRequest): Promise<ModelReply>
}

export interface ModelChoice {
  /** Null means the default model of the tier. */
  readonly modelId: string | null
  readonly tier: 'main' | 'cheap'
}
