import type { Arguments } from '@shared/call'
import type { Phrase } from '@shared/phrase'
import type { ToolResult } from '@shared/result'
import type { ModelClient, ModelReply, ModelRequest } from '../models/model-client'
import type { Tool, ToolContext } from './tool'

export interface ModelInvocation {
  readonly request: ModelRequest
  readonly model: ModelClient
  readonly agentKey: string
  readonly conversationId: string
  readonly turnId: string
  readonly parentCallId: string | null
  /** `step` is the agent's own work; the others are done in the background. */
  readonly purpose: 'step' | 'summary' | 'title'
  /** For a step: the message that the reply becomes, and the version of the agent's prompt. */
  readonly step?: { readonly messageId: string; readonly promptVersion: number }
}

export interface ToolInvocation {
  readonly tool: Tool
  readonly arguments: Arguments
  readonly context: ToolContext
}

type Around<Input, Output> = (input: Input, next: (input: Input) => Promise<Output>) => Promise<Output>

/** Wraps model calls and tool calls. The first in a list is the outermost. */
export interface Middleware {
  readonly model?: Around<ModelInvocation, ModelReply>
  /** Runs inside the gate, after every check and any approval. */
  readonly tool?: Around<ToolInvocation, ToolResult>
  /** A reason to ask about a call even if a rule allows it. Middleware can narrow, and never widen. */
  readonly caution?: (invocation: ToolInvocation) => Promise<Phrase | null>
}

export function through<Input, Output>(
  layers: readonly (Around<Input, Output> | undefined)[],
  core: (input: Input) => Promise<Output>,
): (input: Input) => Promise<Output> {
  return layers.reduceRight<(input: Input) => Promise<Output>>(
    (next, layer) => (layer ? (input) => layer(input, next) : next),
    core,
  )
}

export function completeThrough(
  middleware: readonly Middleware[],
  invocation: ModelInvocation,
): Promise<ModelReply> {
  const layers = middleware.map((layer) => layer.model)
  return through(layers, ({ model, request }) => model.complete(request))(invocation)
}
