import { z } from 'zod'
import type { Arguments } from '@shared/call'
import type { Operation, OperationArgument } from '@shared/operation'
import { phrase, verbatim } from '@shared/phrase'
import { argument } from '../../tools/define-tool'
import type { Query, Write } from '../backend'
import { fromIso, isoDateSchema } from '../tools/kit/dates'

const defaultPageSize = 20

/** Nothing that could end a segment, climb out of one, or be decoded into either. */
const pathText = z.string().regex(/^[^\s/\\.;,%?#][^/\\;,%?#]*$/, {
  error: 'Expected text with none of / \\ ; , % ? # in it, and no dot or space at its start',
})

const valueSchemas: Record<OperationArgument['type'], z.ZodType> = {
  text: z.string().max(100_000),
  id: z.preprocess(
    (id) => (Number.isSafeInteger(id) ? String(id) : id),
    z.string().regex(/^-?\d{1,19}$/, { error: 'Expected digits' }),
  ),
  integer: z.int32(),
  number: z.number(),
  boolean: z.boolean(),
  dateTime: isoDateSchema,
  object: z.record(z.string(), z.unknown()),
}

const formatHints: Partial<Record<OperationArgument['type'], string>> = {
  id: ' (a whole number, as a string)',
  dateTime: ' (ISO 8601)',
}

function valueSchema({ type, place, choices, excluded = [] }: OperationArgument): z.ZodType {
  if (type !== 'text') return valueSchemas[type]
  if (place !== 'path') return choices ? z.enum(choices) : valueSchemas.text
  return pathText
    .refine((value) => !excluded.includes(value), { error: 'This value would name another operation' })
    .refine((value) => choices?.includes(value) ?? true, { error: `Expected one of ${choices?.join(', ')}` })
}

export function argumentShape({ arguments: declared, paged }: Operation): z.ZodRawShape {
  const own = declared.map((declaration) => {
    const { name, label, type, list, required, place } = declaration
    const one = valueSchema(declaration)
    const value = list
      ? z
          .array(one)
          .min(place === 'path' ? 1 : 0)
          .max(1000)
      : one
    const description = label + (formatHints[type] ?? '')
    return [name, argument(required ? value : value.optional(), verbatim(label || name), { description })]
  })
  const paging = {
    pageNum: argument(z.int().min(1).default(1), phrase('页码', 'Page')),
    pageSize: argument(z.int().min(1).max(200).default(defaultPageSize), phrase('每页条数', 'Rows per page')),
  }
  return { ...Object.fromEntries(own), ...(paged ? paging : {}) }
}

function wireValue(type: OperationArgument['type'], value: unknown, timeZone: string): unknown {
  if (Array.isArray(value)) return value.map((item) => wireValue(type, item, timeZone))
  return type === 'dateTime' ? fromIso(String(value), '00:00:00', timeZone) : value
}

/** The request for checked arguments. Its method and path are the operation's own, whatever they hold. */
export function requestFor(
  operation: Operation,
  args: Arguments,
  timeZone: string,
): Write & { query: Query; body?: Arguments } {
  const valuesIn = (wanted: OperationArgument['place']): Arguments =>
    Object.fromEntries(
      operation.arguments
        .filter(({ name, place }) => place === wanted && args[name] !== undefined)
        .map(({ name, type }) => [name, wireValue(type, args[name], timeZone)]),
    )
  const inPath = valuesIn('path')
  const paging = operation.paged ? { pageNum: args.pageNum, pageSize: args.pageSize } : {}
  const hasBody = operation.method !== 'GET' && operation.arguments.some(({ place }) => place === 'body')
  return {
    method: operation.method,
    path: operation.path.replaceAll(/\{(\w+)\}/g, (_, name: string) =>
      [inPath[name]]
        .flat()
        .map((value) => encodeURIComponent(String(value)))
        .join(','),
    ),
    query: { ...valuesIn('query'), ...paging } as Query,
    body: hasBody ? valuesIn('body') : undefined,
  }
}
