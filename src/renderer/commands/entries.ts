import type { Arguments } from '@shared/call'
import { asObject, type FormField } from './fields'

/**
 * What the person has entered, by the path of each field. A choice is held as its index, and text stays
 * text until the form is read, so that a half-typed number is not lost.
 */
export type Entries = Readonly<Record<string, readonly string[] | undefined>>

export interface Fault {
  readonly kind: 'required' | 'number' | 'integer' | 'tooLong' | 'json' | Limit
  readonly limit?: number
}
type Limit = 'minimum' | 'maximum' | 'minLength' | 'maxLength'

export interface Reading {
  readonly values: Arguments
  readonly faults: Readonly<Record<string, Fault>>
}

export const pathOf = (parent: string, { name }: FormField): string => `${parent}/${encodeURIComponent(name)}`

function entryOf({ control }: FormField, value: unknown): string {
  if (control.kind === 'choice') {
    const index = control.choices.findIndex((choice) => choice.value === value)
    return index < 0 ? '' : String(index)
  }
  return typeof value === 'string' && control.kind !== 'json' ? value : JSON.stringify(value, null, 2)
}

export function entriesOf(fields: readonly FormField[], initial: Arguments, parent = ''): Entries {
  const entries = fields.map((field): Entries => {
    const path = pathOf(parent, field)
    const unticked = field.control.kind === 'boolean' && field.required ? false : undefined
    const value = initial[field.name] ?? field.preset ?? unticked
    if (field.control.kind === 'group') return entriesOf(field.control.fields, asObject(value), path)
    if (value === undefined) return {}
    return { [path]: (field.many ? [value].flat() : [value]).map((one) => entryOf(field, one)) }
  })
  return Object.assign({}, ...entries) as Entries
}

type Parsed = { value: unknown } | { fault: Fault }

function within(field: FormField, value: unknown, size: number, low: Limit, high: Limit): Parsed {
  const [least, most] = [field.schema[low], field.schema[high]]
  if (typeof least === 'number' && size < least) return { fault: { kind: low, limit: least } }
  if (typeof most === 'number' && size > most) return { fault: { kind: high, limit: most } }
  return { value }
}

function parseNumber(field: FormField, text: string, kind: 'number' | 'integer'): Parsed {
  // A Chinese input method types full-width digits.
  const value = Number(text.normalize('NFKC'))
  if (!Number.isFinite(value) || (kind === 'integer' && !Number.isInteger(value))) return { fault: { kind } }
  if (Number.isInteger(value) && !Number.isSafeInteger(value)) return { fault: { kind: 'tooLong' } }
  return within(field, value, value, 'minimum', 'maximum')
}

function parse(field: FormField, text: string): Parsed {
  const { control } = field
  switch (control.kind) {
    case 'choice':
      return { value: control.choices[Number(text)]?.value }
    case 'number':
    case 'integer':
      return parseNumber(field, text, control.kind)
    case 'boolean':
    case 'json':
      try {
        return { value: JSON.parse(text) }
      } catch {
        return { fault: { kind: 'json' } }
      }
    default:
      return within(field, text, Array.from(text).length, 'minLength', 'maxLength')
  }
}

function readField(
  field: FormField,
  entries: Entries,
  path: string,
): { value?: unknown; faults: Reading['faults'] } {
  if (field.control.kind === 'group') {
    const { values, faults } = readEntries(field.control.fields, entries, path)
    const touched =
      Object.keys(values).length > 0 || Object.values(faults).some(({ kind }) => kind !== 'required')
    return touched || field.required ? { value: values, faults } : { faults: {} }
  }
  const parsed = (entries[path] ?? []).filter((text) => text.trim() !== '').map((text) => parse(field, text))
  const missing: Fault | undefined = parsed.length === 0 && field.required ? { kind: 'required' } : undefined
  const fault = parsed.find((one) => 'fault' in one)?.fault ?? missing
  if (fault) return { faults: { [path]: fault } }
  const values = parsed.flatMap((one) => ('value' in one ? [one.value] : []))
  return { value: field.many && values.length > 0 ? values : values[0], faults: {} }
}

/** A field left empty is left out. */
export function readEntries(fields: readonly FormField[], entries: Entries, parent = ''): Reading {
  const read = fields.map((field) => ({
    name: field.name,
    ...readField(field, entries, pathOf(parent, field)),
  }))
  return {
    values: Object.fromEntries(
      read.filter(({ value }) => value !== undefined).map(({ name, value }) => [name, value]),
    ),
    faults: Object.assign({}, ...read.map(({ faults }) => faults)) as Reading['faults'],
  }
}
