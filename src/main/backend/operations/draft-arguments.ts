import type { Operation, OperationArgument } from '@shared/operation'
import { secretField } from '../../tools/redaction'
import type { Neighbours } from './neighbours'
import { resolve, type ApiDocument, type Endpoint, type Parameter, type Schema } from './openapi'

/** The server fills these itself, or they are for paging and sorting, though every input class lists them. */
const plumbing =
  /^(searchValue|params|tenantId|delFlag|(create|update)(By|Dept|Time)|page(Num|Size)|orderByColumn|isAsc)$/

function typeOf({ type, format, properties }: Schema): OperationArgument['type'] {
  const kind = [type].flat().find((name) => name !== 'null')
  if (kind === 'integer') return format === 'int64' ? 'id' : 'integer'
  if (kind === 'number' || kind === 'boolean') return kind
  if (kind === 'object' || properties) return 'object'
  return format === 'date-time' ? 'dateTime' : 'text'
}

function argumentOf(
  document: ApiDocument,
  { name, required, description, schema }: Omit<Parameter, 'in'>,
  place: OperationArgument['place'],
): OperationArgument {
  const outer = resolve(document, schema)
  const value = outer.items ? resolve(document, outer.items) : outer
  const fields = Object.keys(value.properties ?? {}).filter((field) => !plumbing.test(field))
  const label =
    (description ?? outer.description ?? name) + (fields.length > 0 ? ` {${fields.join(', ')}}` : '')
  const type = typeOf(value)
  return {
    name,
    place,
    type,
    required: required || place === 'path',
    label: label.slice(0, 500),
    list: outer.items !== undefined,
    choices: type === 'text' ? value.enum?.map(String) : undefined,
  }
}

function fieldsOf(
  document: ApiDocument,
  { properties = {}, required = [] }: Schema,
  place: 'query' | 'body',
): OperationArgument[] {
  return Object.entries(properties)
    .filter(([name]) => !plumbing.test(name))
    .map(([name, schema]) =>
      // Lists, creation and updates share one input class, whose required fields are no list's.
      argumentOf(document, { name, schema, required: place === 'body' && required.includes(name) }, place),
    )
}

export function isPaged(document: ApiDocument, { parameters }: Endpoint): boolean {
  return parameters.some(
    ({ name, schema }) => name === 'pageNum' || resolve(document, schema).properties?.pageNum,
  )
}

export function draftArguments(
  document: ApiDocument,
  neighboursOf: Neighbours,
  { method, path }: Pick<Operation, 'method' | 'path'>,
  { parameters }: Endpoint,
  body: Schema,
): OperationArgument[] {
  const inPath = parameters
    .filter((parameter) => parameter.in === 'path')
    .map((parameter) => argumentOf(document, parameter, 'path'))
    .map((found) => (found.type === 'text' ? { ...found, excluded: neighboursOf(path, found.name) } : found))
  const inQuery = parameters
    .filter((parameter) => parameter.in === 'query' && !plumbing.test(parameter.name))
    .flatMap((parameter) => {
      const schema = resolve(document, parameter.schema)
      return schema.properties
        ? fieldsOf(document, schema, 'query')
        : argumentOf(document, parameter, 'query')
    })
    .filter(({ type }) => type !== 'object')
  // The shared input class demands the key of an update from a creation too, where the server makes it.
  const inBody = fieldsOf(document, body, 'body').map((field) =>
    method === 'POST' && (field.name === 'id' || field.label.includes('主键'))
      ? { ...field, required: false }
      : field,
  )

  const all = [...inPath, ...[...inBody, ...inQuery].filter(({ name }) => !secretField.test(name))]
  return all.filter(({ name }, at) => all.findIndex((other) => other.name === name) === at)
}
