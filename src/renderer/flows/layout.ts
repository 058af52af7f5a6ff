import { Graph, layout } from '@dagrejs/dagre'
import type { Flow, FlowNode } from '@shared/flow'
import type { Language } from '@shared/phrase'

interface Point {
  x: number
  y: number
}

export interface NodeBox extends Point {
  name: string
  title: string
  type: FlowNode['type']
  width: number
  height: number
}

export interface EdgeLine extends Point {
  from: string
  /** Its position in its node's `next`. */
  index: number
  label: string
  condition: string | undefined
  points: Point[]
}

export interface Drawing {
  width: number
  height: number
  nodes: NodeBox[]
  edges: EdgeLine[]
}

const maxLabelLength = 22

function shortened(text: string): string {
  const letters = Array.from(text)
  return letters.length > maxLabelLength ? `${letters.slice(0, maxLabelLength - 1).join('')}…` : text
}

/** Close enough for a box: a Chinese character is one em wide, and a Latin one a little over half. */
function widthOf(text: string, fontSize: number): number {
  return Array.from(text).reduce((sum, letter) => sum + (letter > '\u2e80' ? 1 : 0.56) * fontSize, 0)
}

/** Left to right. An edge to a node that is not there, as while one is typed, is left out. */
export function layOut(flow: Flow, language: Language): Drawing {
  const graph = new Graph({ multigraph: true })
  const size = {
    rankdir: 'LR',
    ranksep: 22,
    nodesep: 14,
    edgesep: 12,
    marginx: 12,
    marginy: 12,
    width: 0,
    height: 0,
  }
  graph.setGraph(size)
  // Dagre writes the positions into the objects that it is given.
  const nodes = Object.entries(flow.nodes).map(([name, node]): NodeBox => {
    const title = shortened(node.title?.[language] ?? name)
    const box = { name, title, type: node.type, width: widthOf(title, 12) + 38, height: 30, x: 0, y: 0 }
    graph.setNode(`node ${name}`, box)
    return box
  })
  const edges = Object.entries(flow.nodes).flatMap(([from, { next }]) =>
    next.flatMap(({ to, when, max, label: named }, index): EdgeLine[] => {
      if (!graph.hasNode(`node ${to}`)) return []
      const label = [shortened(named?.[language] ?? when ?? ''), max && `≤${max}`].filter(Boolean).join(' ')
      const room = { width: widthOf(label, 11), height: label ? 14 : 0, labelpos: 'c' }
      const line = { from, index, label, condition: when, points: [], x: 0, y: 0, ...room }
      graph.setEdge(`node ${from}`, `node ${to}`, line, String(index))
      return [line]
    }),
  )
  if (nodes.length > 0) layout(graph)
  return { width: size.width, height: size.height, nodes, edges }
}

/** A line through the points, with its corners rounded. */
export function pathThrough(points: readonly Point[]): string {
  return points
    .map(({ x, y }, index) => {
      const next = points[index + 1]
      if (index === 0) return `M${x},${y}`
      return next ? `Q${x},${y} ${(x + next.x) / 2},${(y + next.y) / 2}` : `L${x},${y}`
    })
    .join(' ')
}
