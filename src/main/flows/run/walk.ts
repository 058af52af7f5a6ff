import type { Flow, Visit } from '@shared/flow'
import { verbatim, type Phrase } from '@shared/phrase'
import type { ProblemData } from '@shared/problem'
import { within } from '../../turn/guards'
import type { Ending } from '../../turn/loop'
import { asText } from '../definition/expression'
import { nodeOf } from '../definition/graph'
import { readyNodes, standing, type Arrival } from './position'

/** What a walk through the graph is done with. It knows nothing of the store, the model or the gate. */
export interface Walker {
  readonly flow: Flow
  /** The guard that forbids a further node, if one does. */
  guard(visits: readonly Visit[]): Promise<ProblemData | null>
  begin(arrival: Arrival, visits: readonly Visit[]): Promise<Visit>
  /** Takes an open visit as far as it can go without the person. */
  settle(visit: Visit, visits: readonly Visit[]): Promise<Visit>
}

function titleOf(flow: Flow, name: string): Phrase {
  return nodeOf(flow, name)?.title ?? verbatim(name)
}

const isEnd = (flow: Flow, name: string): boolean => nodeOf(flow, name)?.type === 'end'

/** How a run stands once nothing more can start. A failure waits until the other branches have come to rest. */
function endingOf(flow: Flow, visits: readonly Visit[], guard: ProblemData | null): Ending {
  if (visits.some(({ status }) => status === 'open')) return { status: 'paused' }
  for (const { node, status, problem } of visits) {
    if (problem)
      return {
        status: status === 'limit' ? 'limit' : 'failed',
        problem: within(titleOf(flow, node), problem),
      }
  }
  if (guard) return { status: 'limit', problem: guard }
  const ends = visits.filter(({ node }) => isEnd(flow, node))
  return { status: 'done', answer: ends.map(({ output }) => asText(output.text)).join('\n\n') }
}

/** Starts a run, or takes it up after the visits that it has made. Branches move side by side. */
export async function walk(walker: Walker, made: readonly Visit[]): Promise<Ending> {
  const { flow } = walker
  const visits = [...made]
  const working = new Set<Promise<void>>()
  const errors: unknown[] = []
  let guard: ProblemData | null = null

  function work(visit: Visit): void {
    const task = walker
      .settle(visit, visits)
      .then((settled) => void (visits[visit.number - 1] = settled))
      .catch((error: unknown) => void errors.push(error))
      .finally(() => working.delete(task))
    working.add(task)
  }

  try {
    made.filter(({ status }) => status === 'open').forEach(work)
    while (errors.length === 0) {
      // Saying how it ended is no further work, so no guard forbids it.
      const arrival = readyNodes(flow, visits).find(({ node }) => !guard || isEnd(flow, node))
      if (arrival) {
        if (!isEnd(flow, arrival.node) && (guard = await walker.guard(visits))) continue
        const visit = await walker.begin(arrival, visits)
        visits.push(visit)
        work(visit)
      } else if (working.size > 0) await Promise.race(working)
      else break
    }
  } finally {
    // No branch may go on in a turn that is over.
    await Promise.all(working)
  }
  if (errors.length > 0) throw errors[0]
  return endingOf(flow, standing(visits), guard)
}
