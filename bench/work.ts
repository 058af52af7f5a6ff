import { z } from 'zod'

/** The same for every side. The model server tells the kinds of work apart by these prompts. */
export const prompts = { steps: 'Look up ten records.', chunks: 'Write a long reply.', hello: 'Say hello.' }
export const toolSteps = 10
const pieces = ['文字 ', '研发', '部门的', ' review', '周五，', '"名单"', '已批准。\n']
/** No two neighbours are the same. */
export const replyChunks = Array.from({ length: 20_000 }, (_, index) => pieces[index % pieces.length] ?? '')
export const shortAnswer = 'Done.'
export const systemPrompt = 'You are an office assistant.'

export interface Job {
  readonly prompt: string
  /** How many messages come before the prompt. */
  readonly history: number
  /** It follows the job before it, in one conversation. Only Deskhand keeps one. */
  readonly goesOn?: boolean
}

export function historyOf({ history }: Job): { role: 'user' | 'assistant'; content: string }[] {
  return Array.from({ length: history }, (_, index) => ({
    role: index % 2 ? 'assistant' : 'user',
    content: `Message ${index}: the quarterly figures for 研发部门 are ready, and the review is on Friday.`,
  }))
}

export const toolArguments = {
  id: z.string().describe('The id of the record'),
  keyword: z.string().optional().describe('Words to look for'),
  limit: z.number().optional().describe('How many rows at most'),
}

export function toolsOf(count: number): { name: string; description: string }[] {
  return Array.from({ length: count }, (_, index) => ({
    name: `look_up_${index}`,
    description: `Looks up a record of kind ${index} in the back office, by its id or by a keyword.`,
  }))
}

export async function lookUp({ id }: { id: string }): Promise<string> {
  return JSON.stringify({ id, name: `Record ${id}`, status: 'enabled' })
}

/** Readies a job, off the clock, and gives what runs it to its answer. */
export type Contender = (job: Job) => Promise<() => Promise<string>>

/** Each side has a process of its own, so that its CPU time is its own, threads and all. */
export function serve(contender: Contender): void {
  process.on('disconnect', () => process.exit())
  process.on('message', async (job: Job) => {
    const run = await contender(job)
    const before = process.cpuUsage()
    const answer = await run()
    const { user, system } = process.cpuUsage(before)
    process.send?.({ cpuMs: (user + system) / 1000, answer })
  })
  process.send?.('ready')
}
