import pRetry from 'p-retry'
import { z } from 'zod'
import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import type { Connection } from './connection'
import { Failure } from './failure/failure'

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

export function embedderOf(connection: Connection, model: string, companyOwned: boolean): Embedder {
  return {
    companyOwned,
    async embed(input, signal) {
      const body = JSON.stringify({ model, input, encoding_format: 'float' })
      const answer = await pRetry(() => connection.post('/embeddings', body, signal), {
        signal,
        retries: 4,
        shouldRetry: ({ error }) => error instanceof Failure && error.status === 429,
      }).catch((error: unknown) => Promise.reject(connection.explain(error, model)))
      return vectorsIn(answer, input.length, model)
    },
  }
}
