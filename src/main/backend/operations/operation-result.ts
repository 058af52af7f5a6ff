import type { Arguments } from '@shared/call'
import type { Operation } from '@shared/operation'
import { phrase, verbatim, type Phrase } from '@shared/phrase'
import type { Block, Cell, ToolResult } from '@shared/result'
import { isObject } from '../../json'
import { secretField } from '../../tools/redaction'

const maxRowsShown = 200

export function cellOf(value: unknown): Cell {
  if (value == null) return null
  if (typeof value === 'boolean') return value ? phrase('是', 'Yes') : phrase('否', 'No')
  return typeof value === 'string' || typeof value === 'number' ? value : JSON.stringify(value)
}

export function withoutSecretFields(data: unknown): unknown {
  return JSON.parse(
    JSON.stringify(data ?? null, (key, value: unknown) => (secretField.test(key) ? undefined : value)),
  )
}

export function labelOf({ labels }: Operation, field: string): Phrase {
  return verbatim((Object.hasOwn(labels, field) && labels[field]) || field)
}

function tableOf(operation: Operation, records: Arguments[], total: number): Block {
  const keys = [...new Set(records.flatMap((record) => Object.keys(record)))]
  return {
    kind: 'table',
    columns: keys.map((key) => ({ key, label: labelOf(operation, key) })),
    rows: records.map((record) => Object.fromEntries(keys.map((key) => [key, cellOf(record[key])]))),
    total,
  }
}

/** Shows what an operation answered as a table or a record, under the names that the document gave. */
export function resultOf(operation: Operation, answer: unknown): ToolResult {
  const data = withoutSecretFields(answer)
  const list: unknown = isObject(data) ? data.rows : data
  if (Array.isArray(list) && list.every(isObject)) {
    const total = isObject(data) && typeof data.total === 'number' ? data.total : list.length
    const rows = list.slice(0, maxRowsShown)
    return {
      text: JSON.stringify({ total, shown: rows.length, rows }),
      blocks: [tableOf(operation, rows, total)],
    }
  }
  if (isObject(data)) {
    const fields = Object.entries(data).map(([key, value]) => ({
      label: labelOf(operation, key),
      value: cellOf(value),
    }))
    return { text: JSON.stringify(data), blocks: [{ kind: 'record', title: operation.title, fields }] }
  }
  const nothing =
    operation.effect === 'read'
      ? phrase('没有这条记录。', 'There is no such record.')
      : phrase('已完成。', 'Done.')
  const text = data === null ? nothing : verbatim(typeof data === 'string' ? data : JSON.stringify(data))
  return { text: text.en, blocks: [{ kind: 'text', text }] }
}
