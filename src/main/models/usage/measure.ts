import { estimateTokenCount } from 'tokenx'
import type { ModelSettings } from '@shared/contract/models'
import type { Usage } from '@shared/usage'
import type { ModelRequest } from '../model-client'
import type { Tokens } from '../stream/assembler'

const tokensPerMessage = 4

export function priced(tokens: Tokens, model: ModelSettings, estimated: boolean): Usage {
  const { inputTokens, outputTokens, cachedTokens } = tokens
  const { inputPrice, cachedPrice, outputPrice } = model
  const perMillion =
    (inputTokens - cachedTokens) * (inputPrice ?? 0) +
    cachedTokens * (cachedPrice ?? inputPrice ?? 0) +
    outputTokens * (outputPrice ?? 0)
  return { ...tokens, cost: (inputPrice ?? outputPrice) === null ? null : perMillion / 1e6, estimated }
}

/** Our own count, of text alone: what an image costs differs too much between models. */
export function estimateTokens(request: ModelRequest, output: string): Tokens {
  const calls = request.messages.flatMap((message) => (message.role === 'assistant' ? message.calls : []))
  const texts = [
    request.system,
    ...request.tools.map((tool) => JSON.stringify(tool)),
    ...request.messages.map((message) => message.text),
    ...calls.map((call) => call.name + JSON.stringify(call.arguments) + call.result.text),
  ]
  return {
    inputTokens: texts.reduce((sum, text) => sum + estimateTokenCount(text) + tokensPerMessage, 0),
    outputTokens: estimateTokenCount(output),
    cachedTokens: 0,
  }
}

/** No server has a window so small that a count below this could be a cut prompt. */
const smallestCut = 1000
/** Ordinary text takes fewer bytes per token than this, so most requests need no estimate. */
const suspectBytesPerToken = 6

/** Some servers cut a prompt that is too long and answer as if they had read it all. */
export function wasCut(request: ModelRequest, body: string, { inputTokens }: Tokens): boolean {
  if (inputTokens < smallestCut || Buffer.byteLength(body) < inputTokens * suspectBytesPerToken) return false
  return inputTokens < estimateTokens(request, '').inputTokens / 2
}
