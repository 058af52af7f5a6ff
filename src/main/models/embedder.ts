import { estimateTokenCount } from 'tokenx'
import { z } from 'zod'
import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import type { Connection } from './connection'
import { Failure } from './failure/failure'
import { withRetries } from './failure/retry'
import { object } from '../json'
import { tokensOf } from './stream/assembler'
import type { Meter } from './usage/ledger'

export interface EmbeddingEndpoint {
  readonly connection: Connection
  readonly companyOwned: boolean
}

export interface Embedder {
  readonly companyOwned: boolean
  /** A vector for each text, in their order. */
  embed(texts: readonly string[], signal: AbortSignal): Promise<number[][]>
}

export const embeddingEndpointMissing = phrase(
  '嵌入模型所在的地址已不在“设置 › 模型”中。请在“设置 › 知识库”中另选一个。',
  'The embedding model’s address is no longer in Settings › Models. Choose another in Settings › Knowledge.',
)

const answerSchema = z.object({
  data: z.array(z.object({ index: z.number().default(0), embedding: z.array(z.number()).min(1) })),
})

function vectorsIn(answer: unknown, count: number, model: string): number[][] {
  const rows = answerSchema.safeParse(answer).data?.data
  if (rows?.length === count) return rows.toSorted((a, b) => a.index - b.index).map((row) => row.embedding)
  throw new Problem(
    'not_an_embedding_model',
    phrase(
      `${model} 没有返回向量。请确认它是嵌入模型。`,
      `${model} did not answer with vectors. Check that it is an embedding model.`,
    ),
  )
}

export function embedderOf(
  { connection, companyOwned }: EmbeddingEndpoint,
  model: string,
  meter: Meter,
): Embedder {
  async function send(input: readonly string[], signal: AbortSignal): Promise<number[][]> {
    const body = JSON.stringify({ model, input, encoding_format: 'float' })
    const answer = await withRetries(
      () => connection.post('/embeddings', body, signal),
      () => false,
      { signal },
    )
    const reported = tokensOf(object(answer).usage)
    const inputTokens = reported?.inputTokens ?? estimateTokenCount(input.join('\n'))
    await meter.record(model, {
      inputTokens,
      outputTokens: 0,
      cachedTokens: 0,
      cost: null,
      estimated: !reported,
    })
    return vectorsIn(answer, input.length, model)
  }

  return {
    companyOwned,
    async embed(texts, signal) {
      await meter.admit()
      return send(texts, signal)
        .catch((error: unknown) => {
          if (!(error instanceof Failure) || error.kind !== 'overflow') throw error
          // Many embedding models read only 512 tokens, and one long passage would hold up all that follow it.
          const kept = Math.max(...texts.map(({ length }) => length)) / 2
          return send(
            texts.map((text) => text.slice(0, kept).toWellFormed()),
            signal,
          )
        })
        .catch((error: unknown) => Promise.reject(connection.explain(error, model)))
    },
  }
}
