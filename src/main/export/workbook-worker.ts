import { parentPort, workerData } from 'node:worker_threads'
import writeExcelFile, { type Cell } from 'write-excel-file/node'

export type Value = string | number | undefined
export interface Job {
  readonly headings: readonly string[]
  readonly values: readonly (readonly Value[])[]
}

const widths = { least: 8, most: 60, sampledRows: 200 }
/** Excel calls a file with a longer cell damaged. */
const maxCellLength = 32_767

/** The text format keeps a 19-digit id whole, and `=1+1` a text, even after someone edits the cell. */
function cellOf(value: Value): Cell {
  if (typeof value !== 'string') return value
  const text = value.length > maxCellLength ? `${value.slice(0, maxCellLength - 1).toWellFormed()}…` : value
  return { value: text, type: String, format: '@' }
}

/** A Chinese character is about as wide as two Latin ones. */
function widthOf(value: Value): number {
  return String(value ?? '').replace(/[^ -~]/gu, '__').length + 2
}

function write({ headings, values }: Job): Promise<Buffer> {
  const sample = [headings, ...values.slice(0, widths.sampledRows)]
  const sheet = [
    headings.map((value): Cell => ({ value, type: String, fontWeight: 'bold' })),
    ...values.map((row) => row.map(cellOf)),
  ]
  return writeExcelFile(sheet, {
    stickyRowsCount: 1,
    columns: headings.map((_heading, at) => ({
      width: Math.min(widths.most, Math.max(widths.least, ...sample.map((row) => widthOf(row[at])))),
    })),
  }).toBuffer()
}

void write(workerData as Job).then((bytes) => parentPort?.postMessage(bytes.toString('base64')))
