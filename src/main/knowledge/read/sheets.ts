import type { Sheet } from '@shared/document'
import type { Content, Section } from './content'
import { shortHeading } from './outline'

const filled = (row: readonly string[]): number => row.filter(Boolean).length

/** A title or a note above the header fills fewer cells than the table's rows do. */
function headerIndex(rows: readonly string[][]): number {
  const widest = Math.max(...rows.slice(0, 30).map(filled))
  return rows.findIndex((row) => filled(row) > widest * 0.6)
}

/** Each row names its columns, so that any run of rows can be read alone. */
function sectionOf({ name, rows: all }: Sheet): Section {
  const rows = all.filter(filled)
  const at = headerIndex(rows)
  const header = rows[at] ?? []
  const labelled = (row: readonly string[]): string[] =>
    row.map((cell, column) => (cell && header[column] ? `${header[column]}: ${cell}` : cell))
  const lines = [...rows.slice(0, at + 1), ...rows.slice(at + 1).map(labelled)]
  return {
    page: null,
    heading: shortHeading(name),
    text: lines.map((cells) => cells.filter(Boolean).join(' | ')).join('\n'),
  }
}

function tidy(row: readonly string[]): string[] {
  const cells = row.map((cell) => cell.replaceAll(/[\u200b\ufeff]/g, '').trim())
  return cells.slice(0, cells.findLastIndex(Boolean) + 1)
}

export function sheetContent(read: readonly Sheet[]): Content {
  const sheets = read
    .map(({ name, rows }) => ({ name, rows: rows.map(tidy) }))
    .map(({ name, rows }) => ({ name, rows: rows.slice(0, rows.findLastIndex(filled) + 1) }))
    .filter(({ rows }) => rows.length > 0)
  return { sheets, sections: sheets.map(sectionOf) }
}
