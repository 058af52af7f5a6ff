import type { Call } from './endpoint'
import type { Input } from './input'
import { crash, ok, refuse, type Reply } from './reply'

type Value = string | number | null

/** SQL's `LIKE '%…%'`: case is ignored, and the caller's `%` and `_` are wildcards. Blank matches all. */
export function like(value: string | null, filter: string | undefined): boolean {
  if (!filter?.trim()) return true
  let rest = value ?? ''
  return filter.split('%').every((part) => {
    const pattern = part.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replaceAll('_', '.')
    const match = new RegExp(pattern, 'is').exec(rest)
    if (match) rest = rest.slice(match.index + match[0].length)
    return match !== null
  })
}

/** SQL's `=` under the database's collation, which ignores case. */
export function same(a: Value, b: Value): boolean {
  return a !== null && String(a).toLowerCase() === String(b).toLowerCase()
}

export function equals(value: Value, filter: string | undefined): boolean {
  return !filter?.trim() || same(value, filter)
}

export function among(value: string | null, filter: string[] | undefined): boolean {
  return !filter || (value !== null && filter.includes(value))
}

/** Applies only when both ends are given. A bare date means its midnight. */
export function inRange(time: string, query: Input): boolean {
  const [begin, end] = ['beginTime', 'endTime'].map((name) =>
    query.text(`params[${name}]`)?.replace(/^[\d-]{10}$/, '$& 00:00:00'),
  )
  return begin === undefined || end === undefined || (begin <= time && time <= end)
}

const collator = new Intl.Collator('en', { numeric: true })

export function ascending<T>(...columns: (keyof T)[]): (a: T, b: T) => number {
  return (a, b) =>
    columns.reduce(
      (order, name) => order || collator.compare(String(a[name] ?? ''), String(b[name] ?? '')),
      0,
    )
}

function sorted<T extends object>(rows: T[], query: Input): T[] {
  const columns = query.list('orderByColumn') ?? []
  const directions = query.list('isAsc') ?? []
  if (!columns.length || !directions.length) return rows
  if (directions.length !== 1 && directions.length !== columns.length) refuse('排序参数有误')

  const comparers = columns.map((name, index) => {
    const direction = directions[index] ?? directions[0] ?? ''
    if (!/^(asc|desc)(ending)?$/.test(direction)) refuse('排序参数有误')
    if (rows.some((row) => !(name in row))) crash()
    const compare = ascending<T>(name as keyof T)
    return direction.startsWith('asc') ? compare : (a: T, b: T) => compare(b, a)
  })
  return rows.toSorted((a, b) => comparers.reduce((order, compare) => order || compare(a, b), 0))
}

/** Sorts and pages as asked. With no size it gives every row, and past the end it gives page 1 again. */
export function page<T extends object>(call: Call, rows: T[], view: (call: Call, row: T) => unknown): Reply {
  const size = call.query.integer('pageSize') ?? rows.length
  const start = (Math.max(call.query.integer('pageNum') ?? 1, 1) - 1) * size
  const from = start < rows.length ? start : 0
  const ordered = sorted(rows, call.query)
  const shown = (size < 0 ? ordered : ordered.slice(from, from + size)).map((row) => view(call, row))
  return pageReply(call, shown, size < 0 ? 0 : rows.length)
}

export function pageReply({ dialect }: Call, rows: unknown[], total: number): Reply {
  return dialect.generation === 5 ? { total, rows, code: 200, msg: '查询成功' } : ok({ total, rows })
}

interface TreeNode {
  id: Value
  parentId: Value
  weight: number
}

/** Nests nodes under their parents. One whose parent is missing is a root, and a leaf has no `children`. */
export function tree(nodes: TreeNode[]): TreeNode[] {
  const nest = (node: TreeNode): TreeNode & { children?: TreeNode[] } => {
    const children = nodes.filter(({ parentId }) => parentId === node.id).sort(ascending('weight'))
    return children.length ? { ...node, children: children.map(nest) } : node
  }
  return nodes.filter(({ parentId }) => !nodes.some(({ id }) => id === parentId)).map(nest)
}
