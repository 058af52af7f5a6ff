import { parse } from 'csv-parse/sync'
import type { Content } from './content'
import { sheetContent } from './sheets'

/** The one that most lines hold. The parser's own discovery fails on any character outside ASCII. */
function delimiterOf(text: string): string {
  const lines = text
    .slice(0, 20_000)
    .replaceAll(/"[^"]*"/g, '')
    .split('\n')
  const count = (delimiter: string): number => lines.filter((line) => line.includes(delimiter)).length
  return ['\t', ';', ',', '|'].reduce((best, other) => (count(other) > count(best) ? other : best))
}

/** How exports keep Excel from taking an id for a number. */
const textFormula = /^="(.*)"$/

export function readCsv(whole: string): Content {
  const [hint = '', declared] = /^sep=(.)\n/i.exec(whole) ?? []
  const text = whole.slice(hint.length)
  const rows = parse(text, {
    delimiter: declared ?? delimiterOf(text),
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
  })
  return sheetContent([
    { name: '', rows: rows.map((row) => row.map((cell) => cell.replace(textFormula, '$1'))) },
  ])
}
