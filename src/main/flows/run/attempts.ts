import type { FlowNode, Visit } from '@shared/flow'
import type { Identity } from '@shared/identity'
import { problemData } from '@shared/problem'
import { listCalls, type StoredCall } from '../../store/calls'
import type { Sql } from '../../store/database'
import type { FlowRun } from '../../store/flow-runs'
import { nodeOf } from '../definition/graph'
import { outcomeOf, type Outcome } from './node-outcome'
import { edgesToTake, scopeOf, type Arrival } from './position'

export interface Attempts {
  /** For each position, the call of the latest attempt that made one. */
  readonly own: StoredCall[]
  /** What experts called on their behalf. */
  readonly under: StoredCall[]
  /** The calls of every attempt, oldest first. */
  readonly all: StoredCall[]
}

/** The calls of a visit, with those of the earlier attempts at the same arrival. */
export async function callsAt(
  sql: Sql,
  identity: Identity,
  { node, after }: Arrival,
  visits: readonly Visit[],
): Promise<Attempts> {
  const attempts = visits.filter((visit) => visit.node === node && visit.after.join() === after.join())
  const calls = await listCalls(sql, identity, [...new Set(attempts.map(({ turnId }) => turnId))])
  const all = calls.filter((call) => attempts.some(({ messageId }) => messageId === call.messageId))
  const family = new Set(all.map(({ id }) => id))
  // An expert's calls are stored after the one that handed it the task.
  const under = calls.filter(
    ({ id, parentCallId }) => parentCallId && family.has(parentCallId) && family.add(id),
  )
  return { own: [...new Map(all.map((call) => [call.position, call])).values()], under, all }
}

export function requireNode({ flow }: FlowRun, name: string): FlowNode {
  const node = nodeOf(flow, name)
  if (node) return node
  throw new Error(`The flow has no node ${name}.`)
}

/** The visit as its calls leave it, with the edges that it takes if it has finished. */
export function concluded(flowRun: FlowRun, visit: Visit, visits: readonly Visit[], calls: Attempts): Visit {
  const { flow, input, language } = flowRun
  const scope = scopeOf(input, visits)
  const ended = (outcome: Outcome): Visit => ({ ...visit, ...outcome, endedAt: Date.now() })
  try {
    const outcome = outcomeOf(requireNode(flowRun, visit.node), calls, scope, language)
    if (outcome.status === 'open') return visit
    if (outcome.status !== 'done') return ended(outcome)
    const taken = edgesToTake(flow, visit.node, visits, { ...scope, [visit.node]: outcome.output })
    return { ...ended(outcome), taken }
  } catch (error) {
    return ended({ status: 'failed', problem: problemData(error) })
  }
}
