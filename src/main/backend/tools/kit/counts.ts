import { z } from 'zod'
import { phrase } from '@shared/phrase'
import type { ToolResult } from '@shared/result'
import { argument } from '@main/tools/define-tool'
import type { Backend } from '../../backend'
import { plain, type Field } from './fields'
import { listResult, pageOf, type Paging } from './lists'
import { isEmpty } from './record-kind'

/** One way to group rows: by a field's value, or by the start of it. */
export interface Grouping<Property extends string> {
  readonly field: Field<Property>
  /** Groups by this many leading characters of a date, and orders by them. */
  readonly prefix?: number
}

export function byDay<P extends string>(property: P): Grouping<P> {
  return { field: plain(property, phrase('日期', 'Day')), prefix: 'yyyy-MM-dd'.length }
}

export function byMonth<P extends string>(property: P): Grouping<P> {
  return { field: plain(property, phrase('月份', 'Month')), prefix: 'yyyy-MM'.length }
}

export function groupBy<Key extends string>(groupings: Record<Key, Grouping<string>>): z.ZodType<Key> {
  const choices = Object.values<Grouping<string>>(groupings).map(({ field }) => field.label)
  const schema = z.enum(Object.keys(groupings) as Key[]).meta({ 'x-choices': choices })
  return argument(schema, phrase('分组方式', 'Group by'))
}

export function tally<Key>(keys: Iterable<Key>): Map<Key, number> {
  const counts = new Map<Key, number>()
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1)
  return counts
}

export const countField = plain('count', phrase('数量', 'Count'))

/** `total` is the number of groups, and `counted` the number of rows in them. */
export function countResult<Row>(
  rows: readonly Row[],
  { field, prefix }: Grouping<keyof Row & string>,
  args: Paging & { readonly group_by: string },
  backend: Backend,
): ToolResult {
  const values = rows.map((row) =>
    isEmpty(row[field.property]) ? '' : String(row[field.property]).slice(0, prefix),
  )
  const groups = Array.from(tally(values), ([value, count]) => ({ value, count }))
  groups.sort((one, other) => (prefix ? 0 : other.count - one.count) || one.value.localeCompare(other.value))
  const fields = {
    [args.group_by]: { ...field, property: 'value' as const, detail: false },
    count: countField,
  }
  return listResult({ title: () => '', fields }, pageOf(groups, args), args, backend, {
    counted: rows.length,
  })
}
