import { pickerSchema } from '@shared/contract/library'
import { phraseSchema, verbatim, type Phrase } from '@shared/phrase'
import type { JsonSchema, Picker } from '@shared/tool'

export interface Choice {
  readonly value: unknown
  readonly label: Phrase
}

export type Control =
  | { readonly kind: 'text' | 'number' | 'integer' | 'boolean' | 'json' }
  | { readonly kind: 'choice'; readonly choices: readonly Choice[] }
  | { readonly kind: 'picker'; readonly picker: Picker }
  | { readonly kind: 'group'; readonly fields: readonly FormField[] }

export interface FormField {
  readonly name: string
  readonly label: Phrase
  readonly hint: string
  readonly required: boolean
  /** It takes a list of what its control gives. */
  readonly many: boolean
  readonly control: Control
  /** Of one value, for its limits and format. */
  readonly schema: JsonSchema
  readonly preset: unknown
}

/** Deeper objects are written as JSON, which also ends a schema that refers to itself. */
const maxDepth = 3

export function asObject(value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value) ? { ...value } : {}
}

const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : [])
const asText = (value: unknown): string => (typeof value === 'string' ? value : '')

function alternatives(schema: JsonSchema): JsonSchema[] {
  return asList(schema.anyOf ?? schema.oneOf)
    .map(asObject)
    .filter(({ type }) => type !== 'null')
}

function referredTo(reference: string, root: JsonSchema): JsonSchema {
  return reference
    .split('/')
    .slice(1)
    .reduce((node, key) => asObject(node[key]), root)
}

/** Follows a reference, and looks through wrappers such as "this, or null". */
function plain(node: unknown, root: JsonSchema, depth = 0): JsonSchema {
  const { $ref, allOf, ...schema } = asObject(node)
  if (depth > maxDepth) return schema
  const options = alternatives(schema)
  const parts = [
    ...(asText($ref).startsWith('#') ? [referredTo(asText($ref), root)] : []),
    ...asList(allOf),
    ...(options.length === 1 ? options : []),
  ].map((part) => plain(part, root, depth + 1))
  const merged = [...parts, schema].reduce((all, part) => ({
    ...all,
    ...part,
    properties: { ...asObject(all.properties), ...asObject(part.properties) },
    required: [...asList(all.required), ...asList(part.required)],
  }))
  const types = [merged.type].flat().filter((type) => type !== 'null')
  return { ...merged, type: types.length === 1 ? types[0] : undefined }
}

function labelOf(schema: JsonSchema, fallback: string): Phrase {
  return phraseSchema.safeParse(schema['x-label']).data ?? verbatim(asText(schema.title) || fallback)
}

function choicesOf(schema: JsonSchema): Choice[] {
  const options = 'const' in schema ? [{ const: schema.const }] : alternatives(schema)
  const shown = (value: unknown): string => asText(value) || JSON.stringify(value)
  if (options.length > 0 && options.every((option) => 'const' in option)) {
    return options.map((option) => ({ value: option.const, label: labelOf(option, shown(option.const)) }))
  }
  const names = asList(schema['x-choices'] ?? schema.enumNames)
  return asList(schema.enum)
    .map((value, at) => ({
      value,
      label: phraseSchema.safeParse(names[at]).data ?? verbatim(asText(names[at]) || shown(value)),
    }))
    .filter(({ value }) => value !== null)
}

function controlOf(schema: JsonSchema, root: JsonSchema, depth: number): Control {
  const choices = choicesOf(schema)
  if (choices.length > 0) return { kind: 'choice', choices }
  const { type } = schema
  if (type === 'number' || type === 'integer' || type === 'boolean') return { kind: type }
  if (type === 'string' || alternatives(schema).some((option) => option.type === 'string'))
    return { kind: 'text' }
  const fields = depth < maxDepth ? fieldsOf(schema, root, depth + 1) : []
  return fields.length > 0 ? { kind: 'group', fields } : { kind: 'json' }
}

function fieldOf(
  name: string,
  schema: JsonSchema,
  required: boolean,
  root: JsonSchema,
  depth: number,
): FormField {
  const single = schema.type === 'array' ? plain(schema.items, root) : schema
  const picker = pickerSchema.safeParse(schema['x-picker'] ?? single['x-picker']).data
  const control: Control = picker ? { kind: 'picker', picker } : controlOf(single, root, depth)
  const many = schema.type === 'array' && !['group', 'json', 'boolean'].includes(control.kind)
  return {
    name,
    label: labelOf(schema, name),
    // A labelled argument's description is written for the model.
    hint: 'x-label' in schema ? '' : asText(schema.description),
    required,
    many,
    control: schema.type === 'array' && !many ? { kind: 'json' } : control,
    schema: single,
    preset: schema.default,
  }
}

/** The fields of a form for an object of any JSON Schema. What no control fits is written as JSON. */
export function fieldsOf(schema: JsonSchema, root: JsonSchema = schema, depth = 0): FormField[] {
  const { properties, required } = plain(schema, root)
  return Object.entries(asObject(properties)).map(([name, property]) =>
    fieldOf(name, plain(property, root), asList(required).includes(name), root, depth),
  )
}
