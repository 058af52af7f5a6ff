import { inTurns, median, medians, ratiosOf, type Finding, type Suite } from '../finding'
import { startModelServer } from '../model-server'
import { startSide } from '../side'
import { prompts, type Job } from '../work'

const toolCount = '100'
const peers = ['ai-sdk', 'agents-sdk', 'langgraph'] as const

const works: {
  name: string
  job: Job
  rounds: number
  targets: { 'in memory'?: number; 'with storage': number }
}[] = [
  {
    name: 'A turn of 10 tool steps',
    job: { prompt: prompts.steps, history: 0 },
    rounds: 40,
    targets: { 'in memory': 2, 'with storage': 1 },
  },
  {
    name: 'The same after 200 messages',
    job: { prompt: prompts.steps, history: 200 },
    rounds: 40,
    targets: { 'in memory': 2, 'with storage': 1 },
  },
  {
    name: 'A reply of 20,000 chunks',
    job: { prompt: prompts.chunks, history: 0 },
    rounds: 16,
    targets: { 'with storage': 5 },
  },
]

/** CPU time of the best peer, over ours. */
export const suite: Suite = async function* (): AsyncIterable<Finding> {
  const model = await startModelServer()
  const sides = Object.entries({
    'in memory': await startSide('deskhand', model.env, toolCount, 'memory'),
    'with storage': await startSide('deskhand', model.env, toolCount, 'disk'),
  })
  for (const other of [...peers, 'bare']) sides.push([other, await startSide(other, model.env, toolCount)])

  try {
    for (const { name, job, rounds, targets } of works) {
      const runs = Object.fromEntries(sides.map(([side, { run }]) => [side, () => run(job)]))
      const samples = await inTurns(runs, { warmUp: rounds / 2, rounds })
      const [best = []] = peers.map((peer) => samples[peer] ?? []).toSorted((a, b) => median(a) - median(b))
      for (const [storage, atLeast] of Object.entries(targets)) {
        yield {
          name: `${name}, ${storage}`,
          detail: medians(samples),
          ratios: ratiosOf(best, samples[storage] ?? []),
          target: { atLeast },
        }
      }
    }
  } finally {
    for (const [, side] of sides) side.close()
    model.close()
  }
}
