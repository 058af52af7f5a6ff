import type { Edge, Flow, FlowNode } from '@shared/flow'

export function nodeOf({ nodes }: Flow, name: string): FlowNode | undefined {
  return Object.hasOwn(nodes, name) ? nodes[name] : undefined
}

export function edgesOf(flow: Flow, name: string): readonly Edge[] {
  return nodeOf(flow, name)?.next ?? []
}

/** Without its bounded edges a flow has no cycle, so these give its nodes an order. */
export const isForward = (edge: Edge): boolean => edge.max === undefined

/** The nodes that lie one or more edges on. */
export function reachableFrom(
  flow: Flow,
  name: string,
  follows = (_edge: Edge): boolean => true,
): Set<string> {
  const targets = (from: string): string[] =>
    edgesOf(flow, from).flatMap((edge) => (follows(edge) ? edge.to : []))
  const reached = new Set(targets(name))
  for (const each of reached) for (const target of targets(each)) reached.add(target)
  return reached
}
