import type { ReactNode } from 'react'
import type { Sheet } from '@shared/document'
import { verbatim } from '@shared/phrase'
import type { Block } from '@shared/result'
import { Blocks } from '../blocks/blocks'

const letters = (column: number): string =>
  (column >= 26 ? letters(Math.floor(column / 26) - 1) : '') + String.fromCharCode(65 + (column % 26))

/** Rows and columns are named as a spreadsheet names them. */
function blocksOf({ name, rows }: Sheet): Block[] {
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0)
  const keys = ['#', ...Array.from({ length: width }, (_, column) => letters(column))]
  const filled = rows
    .map((row, index) => [index + 1, ...row])
    .filter((cells) => cells.length > 1)
    .map((cells) => Object.fromEntries(keys.map((key, at) => [key, cells[at] ?? ''])))
  const table: Block = {
    kind: 'table',
    columns: keys.map((key) => ({ key, label: verbatim(key) })),
    rows: filled,
    total: filled.length,
  }
  return name ? [{ kind: 'text', text: name }, table] : [table]
}

export function SheetPreview({ sheets }: { sheets: readonly Sheet[] }): ReactNode {
  return <Blocks blocks={sheets.flatMap(blocksOf)} />
}
