import { maxNodes, type Edge, type Flow, type FlowNode } from '@shared/flow'
import { fault, type Fault, type Path } from './fault'
import { isForward, nodeOf, reachableFrom } from './graph'

function unknownNode(flow: Flow, path: Path, name: string): Fault {
  const known = Object.keys(flow.nodes).join(', ')
  return fault(path, `没有节点 ${name}。现有：${known}。`, `There is no node ${name}. There are: ${known}.`)
}

function* edgeFaults(flow: Flow, from: string, edge: Edge, path: Path): Generator<Fault> {
  if (!nodeOf(flow, edge.to)) yield unknownNode(flow, [...path, 'to'], edge.to)
  if (edge.otherwise && edge.when !== undefined) {
    yield fault(path, '一条连线不能同时有 when 和 otherwise。', 'An edge has when or otherwise, not both.')
  }
  const order = Object.keys(flow.nodes)
  // Every cycle has an edge that leads up the page, which is where people look for it.
  const leadsBack = order.indexOf(edge.to) <= order.indexOf(from)
  if (leadsBack && isForward(edge) && reachableFrom(flow, edge.to, isForward).has(from)) {
    yield fault(
      path,
      `回到 ${edge.to} 的循环没有次数上限。请给这条连线加上 max。`,
      `The cycle back to ${edge.to} has no bound. Give this edge a max.`,
    )
  }
}

function* exitFaults({ type, next }: FlowNode, path: Path): Generator<Fault> {
  if (type === 'end') {
    if (next.length > 0) yield fault([...path, 'next'], '结束节点不能有 next。', 'An end node has no next.')
  } else if (next.length === 0) {
    yield fault(
      path,
      '走到这里就无路可走了。请加上 next，最终通向一个 end 节点。',
      'This is a dead end. Give it a next, which leads on to an end node.',
    )
  } else if (!next.some((edge) => edge.when === undefined && isForward(edge))) {
    yield fault(
      [...path, 'next'],
      '条件都不满足时就无路可走了。请加一条 otherwise: true 的连线。',
      'This is a dead end when none of these edges is taken. Add one with otherwise: true.',
    )
  }
}

/** With none of these faults, every run that is not cut short comes to an end node. */
export function* graphFaults(flow: Flow): Generator<Fault> {
  const nodes = Object.entries(flow.nodes)
  if (nodes.length > maxNodes) {
    yield fault(
      ['nodes'],
      `节点超过 ${maxNodes} 个，请拆分。`,
      `There are over ${maxNodes} nodes. Split the flow.`,
    )
    return
  }
  const reached = reachableFrom(flow, flow.start).add(flow.start)
  // A misspelt name cuts off all that follows it, which is not worth a fault each.
  const isConnected = [...reached].every((name) => nodeOf(flow, name))
  if (!nodeOf(flow, flow.start)) yield unknownNode(flow, ['start'], flow.start)

  for (const [name, node] of nodes) {
    const path = ['nodes', name]
    for (const [index, edge] of node.next.entries())
      yield* edgeFaults(flow, name, edge, [...path, 'next', index])
    yield* exitFaults(node, path)
    if (isConnected && !reached.has(name))
      yield fault(path, '没有任何连线能走到这个节点。', 'No path from the start leads to this node.')
  }
}
