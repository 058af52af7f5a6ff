import type { Flow, Visit } from '@shared/flow'
import { holds, type Scope } from '../definition/expression'
import { edgesOf, isForward, reachableFrom } from '../definition/graph'

/** A node that is due, and the visits whose edges made it so. */
export type Arrival = Pick<Visit, 'node' | 'after'>

export function standing(visits: readonly Visit[]): Visit[] {
  return visits.filter(({ superseded }) => !superseded)
}

/** The edges that were taken and that no visit has followed up yet, by the node that they lead to. */
function arrivals(flow: Flow, visits: readonly Visit[]): Arrival[] {
  if (visits.length === 0) return [{ node: flow.start, after: [] }]
  const waiting = new Map<string, number[]>()
  for (const { node: from, number, taken } of visits) {
    for (const { to } of edgesOf(flow, from).filter((_edge, index) => taken.includes(index))) {
      if (visits.some(({ node, after }) => node === to && after.includes(number))) continue
      waiting.set(to, [...(waiting.get(to) ?? []), number])
    }
  }
  return Array.from(waiting, ([node, after]) => ({ node, after }))
}

/**
 * The nodes that can start now. One waits for as long as any unfinished branch could still lead to it, so
 * parallel branches join, and a branch that was not taken holds nothing up.
 */
export function readyNodes(flow: Flow, all: readonly Visit[]): Arrival[] {
  const visits = standing(all)
  const due = arrivals(flow, visits)
  const unfinished = visits.filter(({ status }) => status !== 'done')
  const blocked = new Set([
    ...unfinished.map(({ node }) => node),
    ...[...unfinished, ...due].flatMap(({ node }) => [...reachableFrom(flow, node, isForward)]),
  ])
  return due.filter(({ node }) => !blocked.has(node))
}

/** Each node stands for the output of its latest finished visit. */
export function scopeOf(input: string, visits: readonly Visit[]): Scope {
  const finished = visits.filter(({ status }) => status === 'done')
  return { ...Object.fromEntries(finished.map(({ node, output }) => [node, output])), input }
}

/** Every edge whose condition holds and whose bound is not spent; failing those, the `otherwise` edges. */
export function edgesToTake(flow: Flow, name: string, visits: readonly Visit[], scope: Scope): number[] {
  const timesTaken = (index: number): number =>
    visits.filter(({ node, taken }) => node === name && taken.includes(index)).length
  const open = (asFallback: boolean): number[] =>
    edgesOf(flow, name).flatMap(({ when, otherwise, max = Infinity }, index) =>
      otherwise === asFallback && timesTaken(index) < max && (when === undefined || holds(when, scope))
        ? index
        : [],
    )
  const chosen = open(false)
  return chosen.length > 0 ? chosen : open(true)
}
