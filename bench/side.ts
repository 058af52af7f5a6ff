import { fork } from 'node:child_process'
import { once } from 'node:events'
import { resolve } from 'node:path'
import { prompts, replyChunks, shortAnswer, type Job } from './work'

export interface Side {
  /** CPU time in milliseconds. It throws if the answer is not the right one. */
  run(job: Job): Promise<number>
  close(): void
}

export const bundleOf = (contender: string): string => resolve(`bench/out/${contender}.js`)

export async function startSide(
  contender: string,
  env: Record<string, string>,
  ...args: string[]
): Promise<Side> {
  const child = fork(bundleOf(contender), args, { env: { ...process.env, ...env } })
  const died = once(child, 'exit').then(() => [undefined])
  const reply = async (): Promise<{ cpuMs: number; answer: string } | undefined> =>
    (await Promise.race([once(child, 'message'), died]))[0]
  await reply()
  return {
    async run(job) {
      child.send(job)
      const ran = await reply()
      const expected = job.prompt === prompts.chunks ? replyChunks.join('') : shortAnswer
      if (ran?.answer.trim() !== expected.trim())
        throw new Error(`${contender} answered: ${ran?.answer.slice(0, 300)}`)
      return ran.cpuMs
    },
    close: () => child.disconnect(),
  }
}
