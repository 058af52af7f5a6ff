import type { SchemaDialect } from '@shared/models/providers'
import { isObject, list, mapValues, object, text, type JsonObject } from '../../json'

/** Inlining can multiply a schema, so it ends at this depth, or after this many references in one tool. */
const maxReferenceDepth = 4
const maxReferences = 200

const holdsOne = ['items', 'additionalProperties', 'not', 'if', 'then', 'else', 'contains']
const holdsList = ['anyOf', 'oneOf', 'allOf', 'prefixItems']
const holdsMap = ['properties', 'patternProperties', '$defs', 'definitions']
const basicKeywords = new Set(
  'type description enum properties required items anyOf minimum maximum minItems maxItems'.split(' '),
)
const silentlyDropped = /^(\$|title$|additionalProperties$|propertyNames$)/

function mapChildren(schema: Readonly<JsonObject>, change: (child: unknown) => JsonObject): JsonObject {
  const copy = { ...schema }
  for (const key of [...holdsOne, ...holdsList]) {
    const value = copy[key]
    if (Array.isArray(value)) copy[key] = value.map(change)
    else if (isObject(value)) copy[key] = change(value)
  }
  for (const key of holdsMap) if (key in copy) copy[key] = mapValues(object(copy[key]), change)
  return copy
}

function merge(base: Readonly<JsonObject>, over: Readonly<JsonObject>): JsonObject {
  const merged = { ...base, ...over }
  if (base.properties) merged.properties = { ...object(base.properties), ...object(over.properties) }
  if (base.required) merged.required = [...new Set([...list(base.required), ...list(over.required)])]
  return merged
}

function inlineReferences(root: Readonly<JsonObject>): JsonObject {
  let references = 0
  const resolve = (reference: string): unknown =>
    reference
      .split('/')
      .slice(1)
      .map((part) => part.replaceAll('~1', '/').replaceAll('~0', '~'))
      .reduce<unknown>((node, part) => (node as JsonObject | undefined)?.[part], root)

  const inline = (value: unknown, depth: number): JsonObject => {
    const { $ref, $defs: _defs, definitions: _definitions, ...schema } = object(value)
    const own = mapChildren(schema, (child) => inline(child, depth))
    if (!text($ref).startsWith('#')) return own
    const target = object(resolve(text($ref)))
    const goesOn = depth < maxReferenceDepth && ++references <= maxReferences
    return merge(goesOn ? inline(target, depth + 1) : { type: target.type ?? 'object' }, own)
  }
  return inline(root, 0)
}

/** Leaves no tuple, no `allOf` or `oneOf`, and no `type` beside `anyOf`. */
function flatten(source: JsonObject): JsonObject {
  const { allOf, ...own } = source
  const { prefixItems, oneOf, ...schema } = list(allOf).map(object).reduce<JsonObject>(merge, own)
  const tuple = list(prefixItems ?? schema.items)
  if (tuple.length > 0) schema.items = tuple.length === 1 ? tuple[0] : { anyOf: tuple }

  const branches = list(schema.anyOf ?? oneOf)
  if (branches.length === 0) return schema
  // An object that lists its properties is told well enough without its alternatives.
  const { type, anyOf: _anyOf, ...rest } = schema
  if (schema.properties) return { type, ...rest }
  return { ...rest, anyOf: branches.map((branch) => (type ? { type, ...object(branch) } : branch)) }
}

/** Keeps the few keywords that every provider takes, and tells the model of the others in words. */
function reduceToBasics(source: JsonObject): JsonObject {
  const { const: constant, ...schema } = source
  if (constant !== undefined) schema.enum = [constant]
  if (Array.isArray(schema.type)) schema.type = schema.type.find((type) => type !== 'null')
  if (schema.anyOf) {
    const branches = list(schema.anyOf).filter((branch) => object(branch).type !== 'null')
    delete schema.anyOf
    Object.assign(schema, branches.length > 1 ? { anyOf: branches } : merge(object(branches[0]), schema))
  }
  if (schema.required) {
    schema.required = list(schema.required).filter((name) => text(name) in object(schema.properties))
  }
  const kept = ([key, value]: [string, unknown]): boolean =>
    basicKeywords.has(key) && (key !== 'enum' || list(value).every((item) => typeof item === 'string'))
  const basics = Object.fromEntries(Object.entries(schema).filter(kept))
  const inWords = Object.entries(schema)
    .filter((entry) => !kept(entry) && !silentlyDropped.test(entry[0]))
    .map(([key, value]) => `${key}: ${JSON.stringify(value)}`)
  if (inWords.length > 0) basics.description = `${text(schema.description)} (${inWords.join(', ')})`.trim()
  if (basics.enum) basics.type ??= 'string'
  return basics
}

function fillGaps(schema: JsonObject, dialect: SchemaDialect): JsonObject {
  const types = [schema.type].flat()
  if (types.includes('object')) schema.properties ??= {}
  if (types.includes('array') && !isObject(schema.items) && !Array.isArray(schema.items)) {
    schema.items = dialect === 'basic' ? { type: 'string' } : {}
  }
  if (!Array.isArray(schema.required)) delete schema.required
  return schema
}

/** A copy that the provider will take. The gate still checks arguments against the original. */
export function simplifySchema(original: Readonly<JsonObject>, dialect: SchemaDialect): JsonObject {
  const simplify = (value: unknown): JsonObject => {
    let schema = mapChildren(object(value), simplify)
    if (dialect !== 'full') schema = flatten(schema)
    return fillGaps(dialect === 'basic' ? reduceToBasics(schema) : schema, dialect)
  }
  // Providers take only a plain object at the top, so there the alternatives' properties are pooled.
  const {
    $schema: _schema,
    anyOf,
    oneOf,
    allOf,
    ...top
  } = dialect !== 'full' || original.$ref || original.anyOf || original.oneOf || original.allOf
    ? inlineReferences(original)
    : original
  const optional = list(anyOf ?? oneOf).map((branch) => ({ properties: object(branch).properties }))
  const pooled = [...optional, ...list(allOf).map(object), top].reduce<JsonObject>(merge, {})
  return simplify({ ...pooled, type: 'object' })
}
