import type { Arguments } from '@shared/call'
import type { Phrase } from '@shared/phrase'
import type { Block, Cell, Field as ShownField, Table, ToolResult } from '@shared/result'
import type { Field } from './fields'

/** A kind of record. The key of a field is its name for the model, and of the argument that sets it. */
export interface RecordKind<Row> {
  title(row: Row): string
  readonly fields: Readonly<Record<string, Field<keyof Row & string>>>
}

export function isEmpty(value: unknown): boolean {
  return value == null || value === '' || (Array.isArray(value) && value.length === 0)
}

export function cellOf<Row>(row: Row, field: Field<keyof Row & string>): Cell {
  const value = row[field.property]
  return isEmpty(value) ? null : field.show(value as never)
}

function fieldsOf<Row>(kind: RecordKind<Row>, detail: boolean): [string, Field<keyof Row & string>][] {
  return Object.entries(kind.fields).filter(([, field]) => detail || !field.detail)
}

/** Only described fields get out, so whatever else the backend sends reaches no model and no screen. */
export function dataOf<Row>(kind: RecordKind<Row>, row: Row, timeZone: string, detail = true): Arguments {
  const filled = fieldsOf(kind, detail).filter(([, { property }]) => !isEmpty(row[property]))
  return Object.fromEntries(
    filled.map(([key, field]) => [key, field.tell(row[field.property] as never, timeZone)]),
  )
}

export function tableOf<Row>(kind: RecordKind<Row>, rows: readonly Row[], total: number): Table {
  const fields = fieldsOf(kind, false)
  return {
    kind: 'table',
    columns: fields.map(([key, { label, internal }]) => ({ key, label, ...(internal && { internal }) })),
    rows: rows.map((row) => Object.fromEntries(fields.map(([key, field]) => [key, cellOf(row, field)]))),
    total,
  }
}

export function headingOf({ label, format }: Field): { label: Phrase; format?: 'html' } {
  return { label, ...(format && { format }) }
}

/** The fields that hold something for the person to read. */
export function shownFields<Row>(kind: RecordKind<Row>, row: Row, volatile = true): ShownField[] {
  return Object.values(kind.fields)
    .filter((field) => !field.internal && (volatile || !field.volatile) && !isEmpty(row[field.property]))
    .map((field) => ({ ...headingOf(field), value: cellOf(row, field) }))
}

function cardOf<Row>(kind: RecordKind<Row>, row: Row): Block {
  return { kind: 'record', title: kind.title(row), fields: shownFields(kind, row) }
}

export function recordResult<Row>(kind: RecordKind<Row>, row: Row, timeZone: string): ToolResult {
  return { text: JSON.stringify(dataOf(kind, row, timeZone)), blocks: [cardOf(kind, row)] }
}

/** The arguments that were given, under the backend's names and in its codes. */
export function stored<Row>(kind: RecordKind<Row>, args: Arguments): Partial<Row> {
  const given = Object.entries(kind.fields).filter(([key]) => args[key] !== undefined)
  return Object.fromEntries(
    given.map(([key, field]) => [field.property, field.store(args[key] as never)]),
  ) as Partial<Row>
}
