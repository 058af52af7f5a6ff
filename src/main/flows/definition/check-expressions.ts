import type { Flow, FlowNode } from '@shared/flow'
import { problemData } from '@shared/problem'
import { pathsIn } from './expression'
import { fault, type Fault, type Path } from './fault'
import { nodeOf } from './graph'
import { expressionsIn, hasUnclosedSlot } from './template'

const reservedNames = new Set('input item true false null and or not in of if then else mod'.split(' '))
const templateKeys = ['task', 'arguments', 'question', 'fields', 'message']

/** Null for a tool, whose fields are whatever it answers. */
function outputFields(node: FlowNode): string[] | null {
  switch (node.type) {
    case 'agent':
      return Object.keys(node.output).length > 0 ? Object.keys(node.output) : ['text']
    case 'question':
      return [...Object.keys(node.fields), 'approved']
    case 'rule':
      return Object.keys(node.set)
    case 'end':
      return ['text']
    case 'tool':
      return null
  }
}

function* textsIn(value: unknown, path: Path): Generator<[Path, string]> {
  if (typeof value === 'string') yield [path, value]
  else if (typeof value === 'object' && value !== null)
    for (const [key, inner] of Object.entries(value)) yield* textsIn(inner, [...path, key])
}

function referenceFault(flow: Flow, reference: string, path: Path): Fault | null {
  const [name = '', field] = reference.split('.')
  const owner = nodeOf(flow, String(path[1]))
  const hasItem = owner?.type === 'tool' && owner.each !== undefined && path[2] === 'arguments'
  if (reference === 'input' || (name === 'item' && hasItem)) return null
  const node = nodeOf(flow, name)
  if (!node) {
    return fault(
      path,
      `${reference} 不是 input，也不是某个节点的输出。文字请写在英文双引号里。`,
      `${reference} is neither input nor the output of a node. Text goes in double quotes.`,
    )
  }
  const fields = outputFields(node)
  if (field === undefined || !fields || fields.includes(field)) return null
  const known = fields.join(', ')
  return fault(
    path,
    `${name} 没有字段 ${field}。现有：${known}。`,
    `${name} has no field ${field}. It has: ${known}.`,
  )
}

function faultsOf(flow: Flow, source: string, path: Path): Fault[] {
  try {
    return pathsIn(source).flatMap((reference) => referenceFault(flow, reference, path) ?? [])
  } catch (error) {
    return [{ path, message: problemData(error).message }]
  }
}

export function* expressionFaults(flow: Flow): Generator<Fault> {
  for (const [name, node] of Object.entries(flow.nodes)) {
    const at = ['nodes', name]
    if (reservedNames.has(name))
      yield fault(at, `${name} 是保留字，请换个名字。`, `${name} is a reserved word. Choose another name.`)

    for (const [index, { when }] of node.next.entries())
      if (when !== undefined) yield* faultsOf(flow, when, [...at, 'next', index, 'when'])

    for (const [path, text] of textsIn(node, at)) {
      const key = String(path[2])
      if (key === 'set' || key === 'each') yield* faultsOf(flow, text, path)
      if (!templateKeys.includes(key)) continue
      if (hasUnclosedSlot(text)) yield fault(path, '{{ 缺少对应的 }}。', 'A {{ has no }} to close it.')
      for (const source of expressionsIn(text)) yield* faultsOf(flow, source, path)
    }
  }
}
