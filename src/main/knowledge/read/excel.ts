import readExcelFile from 'read-excel-file/node'
import type { Content } from './content'
import { xmlOnly } from './office'
import { sheetContent } from './sheets'

/** As Excel shows it: to 15 digits, so that 0.1 + 0.2 is 0.3. A longer whole number stays as it is stored. */
function numberText(stored: string): string {
  const number = Number(stored)
  return Math.abs(number) < 1e15 ? String(Number(number.toPrecision(15))) : stored
}

function cellText(cell: unknown): string {
  if (!(cell instanceof Date)) return String(cell ?? '')
  const [day = '', time = ''] = new Date(Math.round(cell.getTime() / 1000) * 1000).toISOString().split(/[T.]/)
  // Excel counts days from the end of 1899, and a time alone falls on its day zero.
  if (day < '1900') return time
  return time === '00:00:00' ? day : `${day} ${time}`
}

export async function readExcel(file: Buffer): Promise<Content> {
  const sheets = await readExcelFile(xmlOnly(file), { parseNumber: numberText })
  return sheetContent(
    sheets.map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(cellText)) })),
  )
}
