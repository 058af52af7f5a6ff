import { estimateTokenCount } from 'tokenx'
import type { Finding, Suite } from '../finding'
import { startModelServer, type ModelServer, type Request } from '../model-server'
import { startSide } from '../side'
import { prompts, type Job } from '../work'

const turns = 20

/** In the order in which providers lay a request out for their caches. */
const promptOf = ({ tools, messages }: Request): string => JSON.stringify([tools, messages])

async function promptsSent(
  model: ModelServer,
  jobs: readonly Job[],
  contender: string,
  tools: number,
): Promise<string[]> {
  const sent: string[] = []
  model.listener = (request) => sent.push(promptOf(request))
  const side = await startSide(contender, model.env, String(tools))
  try {
    for (const job of jobs) await side.run(job)
  } finally {
    side.close()
  }
  return sent
}

function repeatedBytes(before: Buffer, after: Buffer): number {
  const differs = before.findIndex((byte, index) => byte !== after[index])
  return differs < 0 ? before.length : differs
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0)

export const suite: Suite = async function* (): AsyncIterable<Finding> {
  const model = await startModelServer()
  try {
    const task = { prompt: prompts.steps, history: 0 }
    const tokensOf = async (contender: string): Promise<number> =>
      sum((await promptsSent(model, [task], contender, 300)).map((prompt) => estimateTokenCount(prompt)))
    const [ours, theirs] = [await tokensOf('deskhand'), await tokensOf('ai-sdk')]
    yield {
      name: 'Prompt tokens of a task with 300 tools on',
      detail: `deskhand ${ours}, ai-sdk ${theirs}, estimated`,
      ratios: [theirs / ours],
      target: { atLeast: 5 },
    }

    const conversation = Array.from({ length: turns }, (_, turn) => ({
      prompt: turn % 4 ? `${prompts.hello} (${turn})` : prompts.steps,
      history: 0,
      goesOn: turn > 0,
    }))
    const sent = (await promptsSent(model, conversation, 'deskhand', 100)).map((prompt) =>
      Buffer.from(prompt),
    )
    const repeated = sum(
      sent.map((prompt, index) => repeatedBytes(sent[index - 1] ?? Buffer.alloc(0), prompt)),
    )
    yield {
      name: `Share of prompt bytes that repeat the last request’s prefix, over ${turns} turns`,
      detail: `${sent.length} requests`,
      ratios: [repeated / sum(sent.map(({ length }) => length))],
      target: { atLeast: 0.9 },
    }
  } finally {
    model.close()
  }
}
