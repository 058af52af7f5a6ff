import { z } from 'zod'
import { argumentsSchema } from '@shared/call'
import { maxMessageLength } from '@shared/conversation'
import { resourceSetSchema } from '@shared/resource'
import { recordKindNames, recordKinds } from './records'

export const maxAsks = 10
export const maxCases = 500
export const accountSchema = z.enum(['admin', 'hr', 'clerk'])

const text = z.union([z.string(), z.number(), z.boolean()]).transform(String)
const words = z.string().trim().min(1)
const oneOrMore = <Item extends z.ZodType>(item: Item, max = 100) =>
  z.preprocess((value) => (Array.isArray(value) ? value : [value]), z.array(item).min(1).max(max))
const fields = z.record(z.string(), z.union([text, z.array(text)]))

const changeSchema = z
  .strictObject({ record: z.enum(recordKindNames), before: fields.optional(), after: fields.optional() })
  .superRefine(({ record, before, after }, context) => {
    const known = recordKinds[record].fields
    if (!before && !after) context.addIssue('Expected before, after or both')
    for (const field of Object.keys({ ...before, ...after }).filter((name) => !known.includes(name)))
      context.addIssue(`A ${record} has no field ${field}. It has: ${known.join(', ')}`)
  })

const expectedCallSchema = z.strictObject({
  tool: oneOrMore(words).default(['*']),
  arguments: argumentsSchema.default({}),
  /** Texts that the result holds. */
  finds: oneOrMore(text).default([]),
  status: z.enum(['done', 'rejected']).default('done'),
})
export type ExpectedCall = z.infer<typeof expectedCallSchema>

const caseSchema = z.strictObject({
  name: words.max(200),
  /** Several make one conversation. */
  ask: oneOrMore(words.max(maxMessageLength), maxAsks),
  as: accountSchema.default('admin'),
  use: resourceSetSchema.optional(),
  /** Calls that the administrator makes beforehand. */
  setup: z.array(z.strictObject({ tool: words, arguments: argumentsSchema.default({}) })).default([]),
  /** Tools whose approvals are rejected. All others are approved. */
  reject: oneOrMore(words).default([]),
  expect: z.strictObject({
    calls: z.array(expectedCallSchema).default([]),
    never: oneOrMore(words).default([]),
    /** All that may change. */
    changes: z.array(changeSchema).default([]),
    maxSteps: z.int().min(1).optional(),
  }),
})
export type Case = z.infer<typeof caseSchema>

export const caseFileSchema = z.strictObject({ cases: z.array(caseSchema).min(1).max(maxCases) })
