import { parentPort } from 'node:worker_threads'
import type { Format } from '@shared/document'
import { problemData, type ProblemData } from '@shared/problem'
import type { Content } from './content'
import { parse } from './parse'

export interface Job {
  readonly format: Format
  readonly bytes: Uint8Array
}
export type Answer = { readonly content: Content } | { readonly problem: ProblemData }

parentPort?.on('message', async ({ format, bytes }: Job) => {
  const answer: Answer = await parse(format, Buffer.from(bytes)).then(
    (content) => ({ content }),
    (error: unknown) => ({ problem: problemData(error) }),
  )
  parentPort?.postMessage(answer)
})
