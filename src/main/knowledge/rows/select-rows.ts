import type { Sheet } from '@shared/document'
import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import { maxRows, type Mapping } from './for-each-row'

export interface Workbook {
  readonly name: string
  readonly sheets: readonly Sheet[]
}

export interface Row {
  /** As the spreadsheet numbers it. */
  readonly number: number
  /** By argument. */
  readonly cells: Readonly<Record<string, string>>
}

const refusal = (zh: string, en: string): Problem => new Problem('bad_arguments', phrase(zh, en))
const namesOf = (all: readonly { name: string }[]): string => all.map(({ name }) => name).join(', ')

/** Headers are typed with line breaks, padding and a star for "required". */
const plain = (header: string): string => header.normalize('NFKC').replaceAll(/[\s*]/g, '').toLowerCase()

function sheetFor(workbooks: readonly Workbook[], { attachment, sheet }: Mapping): Sheet {
  const { sheets } = workbooks.findLast(({ name }) => name === attachment) ?? {}
  if (!sheets) {
    throw refusal(
      `没有名为 ${attachment} 的表格附件。现有：${namesOf(workbooks)}。`,
      `No attached spreadsheet is named ${attachment}. There are: ${namesOf(workbooks)}.`,
    )
  }
  const chosen = sheets.length === 1 ? sheets[0] : sheets.find(({ name }) => name === sheet)
  if (chosen) return chosen
  throw refusal(`请指定工作表：${namesOf(sheets)}。`, `Name one of its sheets: ${namesOf(sheets)}.`)
}

/** The header is the first row that names every column, so a title or notes above it do no harm. */
function headerOf({ rows }: Sheet, wanted: readonly string[]): { index: number; names: string[] } {
  const lacking = (row: readonly string[]): string[] =>
    wanted.filter((name) => !row.map(plain).includes(plain(name)))
  const closest = rows.reduce((best, row) => (lacking(row).length < lacking(best).length ? row : best))
  const missing = lacking(closest).join(', ')
  if (missing) throw refusal(`表头中没有这些列：${missing}。`, `The header has no column named ${missing}.`)

  const names = closest.map(plain)
  const twice = wanted.find((name) => names.indexOf(plain(name)) !== names.lastIndexOf(plain(name)))
  if (twice) {
    throw refusal(
      `有两列都叫“${twice}”，请改名后重新添加附件。`,
      `Two columns are named ${twice}. Rename one and attach it again.`,
    )
  }
  return { index: rows.indexOf(closest), names }
}

export function selectRows(workbooks: readonly Workbook[], mapping: Mapping): Row[] {
  const { columns, rows: only, from_row = 1, to_row = Infinity } = mapping
  const sheet = sheetFor(workbooks, mapping)
  const header = headerOf(sheet, Object.values(columns))
  const places = Object.entries(columns).map(
    ([name, column]) => [name, header.names.indexOf(plain(column))] as const,
  )
  const isHeader = (row: readonly string[]): boolean =>
    places.every(([, at]) => plain(row[at] ?? '') === header.names[at])

  const rows = sheet.rows.flatMap((row, index) => {
    const number = index + 1
    const isChosen =
      index > header.index && number >= from_row && number <= to_row && (only?.includes(number) ?? true)
    if (!isChosen || isHeader(row) || !places.some(([, at]) => row[at])) return []
    return { number, cells: Object.fromEntries(places.map(([name, at]) => [name, row[at] ?? ''])) }
  })
  if (rows.length === 0) throw refusal('表头下没有符合条件的行。', 'No such rows lie under the header.')
  if (rows.length <= maxRows) return rows
  throw refusal(
    `共有 ${rows.length} 行，一批最多 ${maxRows} 行，请分批处理。`,
    `There are ${rows.length} rows, and a batch holds ${maxRows}. Take them in parts, with from_row and to_row.`,
  )
}
