import type { Arguments } from '@shared/call'
import { phrase } from '@shared/phrase'
import { Problem, problemData, type ProblemData } from '@shared/problem'
import type { Tool } from '../../tools/tool'
import { cellValue, type Property } from './cell-value'
import type { FindId } from './find-id'
import type { Mapping } from './for-each-row'
import type { Row } from './select-rows'

export interface RowCall {
  readonly number: number
  readonly arguments: Arguments
  /** Why the row cannot be called. */
  readonly problem: ProblemData | null
}

/** A fault of the mapping is said once, and not for each row. */
function propertiesFor({ name, schema }: Tool, { columns }: Mapping): Record<string, Property | undefined> {
  const properties = (schema.properties ?? {}) as Record<string, Property>
  const unknown = Object.keys(columns).filter((argument) => !Object.hasOwn(properties, argument))
  if (unknown.length === 0) return properties
  const known = Object.keys(properties).join(', ')
  throw new Problem(
    'bad_arguments',
    phrase(
      `${name} 没有参数 ${unknown.join(', ')}。它的参数：${known}。`,
      `${name} has no argument ${unknown.join(', ')}. Its arguments: ${known}.`,
    ),
  )
}

/** An empty cell gives no argument, so it never clears a field. */
export async function rowCalls(
  rows: readonly Row[],
  tool: Tool,
  mapping: Mapping,
  findId: FindId,
): Promise<RowCall[]> {
  const properties = propertiesFor(tool, mapping)
  const calls: RowCall[] = []
  for (const { number, cells } of rows) {
    const overrides = mapping.overrides[number] ?? {}
    const filled = Object.entries(cells).filter(([name, cell]) => cell && !Object.hasOwn(overrides, name))
    const args: Arguments = { ...mapping.defaults, ...Object.fromEntries(filled), ...overrides }
    try {
      for (const [name, cell] of filled) {
        args[name] = await cellValue(cell, mapping.columns[name] ?? '', properties[name] ?? {}, findId)
      }
      await tool.bind(args)
      calls.push({ number, arguments: args, problem: null })
    } catch (error) {
      const { code, message } = problemData(error)
      const located = phrase(`第 ${number} 行：${message.zh}`, `Row ${number}: ${message.en}`)
      calls.push({ number, arguments: args, problem: { code, message: located } })
    }
  }
  return calls
}
