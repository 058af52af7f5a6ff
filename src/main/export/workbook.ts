import type { Cell as SheetCell } from 'write-excel-file/node'
import type { Language } from '@shared/phrase'
import type { Cell, Table } from '@shared/result'

const widths = { least: 8, most: 60, sampledRows: 200 }

function valueOf(cell: Cell | undefined, language: Language): string | number | undefined {
  return typeof cell === 'object' ? cell?.[language] : cell
}

/** The text format keeps a 19-digit id whole, and `=1+1` a text, even after someone edits the cell. */
function sheetCell(value: string | number | undefined): SheetCell {
  return typeof value === 'string' ? { value, type: String, format: '@' } : value
}

/** A Chinese character is about as wide as two Latin ones. */
function widthOf(value: string | number | undefined): number {
  return String(value ?? '').replace(/[^ -~]/gu, '__').length + 2
}

export async function toWorkbook({ columns, rows }: Table, language: Language): Promise<Buffer> {
  const { default: writeExcelFile } = await import('write-excel-file/node')
  const headings = columns.map(({ label }) => label[language])
  const values = rows.map((row) => columns.map(({ key }) => valueOf(row[key], language)))
  const sample = [headings, ...values.slice(0, widths.sampledRows)]
  const sheet = [
    headings.map((value): SheetCell => ({ value, type: String, fontWeight: 'bold' })),
    ...values.map((row) => row.map(sheetCell)),
  ]
  return writeExcelFile(sheet, {
    stickyRowsCount: 1,
    columns: columns.map((_column, at) => ({
      width: Math.min(widths.most, Math.max(widths.least, ...sample.map((row) => widthOf(row[at])))),
    })),
  }).toBuffer()
}
