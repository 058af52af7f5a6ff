import { z } from 'zod'
import { agentSchema, keySchema } from './agent'
import { argumentsSchema, type Arguments } from './call'
import { pickerSchema } from './contract/library'
import { phraseSchema, verbatim } from './phrase'
import { problemSchema } from './problem'

export const maxFlowLength = 100_000
export const maxNodes = 100

/** One text stands for both languages. */
const textSchema = z.preprocess(
  (value) => (typeof value === 'string' ? verbatim(value) : value),
  phraseSchema.strict(),
)

const nameSchema = z.string().regex(/^[a-z][a-z0-9_]{0,39}$/)

const fieldSchema = z.strictObject({
  type: z.enum(['text', 'number', 'boolean', 'list']).default('text'),
  label: textSchema.optional(),
  /** For the model. */
  description: z.string().optional(),
  optional: z.boolean().default(false),
  choices: z.array(z.string()).min(1).optional(),
  picker: pickerSchema.optional(),
  /** What a question's form opens with: a value or a template. */
  default: z.unknown().optional(),
})
const fieldsSchema = z.record(nameSchema, fieldSchema)
export type Fields = z.infer<typeof fieldsSchema>

const edgeSchema = z.strictObject({
  to: z.string(),
  when: z.string().optional(),
  /** Taken when no other edge of its node is. */
  otherwise: z.boolean().default(false),
  /** How often one run may take it. Every cycle has such an edge. */
  max: z.int().min(1).max(100).optional(),
  label: textSchema.optional(),
})
export type Edge = z.infer<typeof edgeSchema>

/** A node's name alone is an edge with no condition, and one edge needs no list. */
const nextSchema = z.preprocess(
  (next) => [next ?? []].flat().map((edge) => (typeof edge === 'string' ? { to: edge } : edge)),
  z.array(edgeSchema).max(20).default([]),
)

const step = { title: textSchema.optional(), next: nextSchema }
/** If the person rejects an optional node, the flow goes on without it. */
const optional = z.boolean().default(false)

const nodeSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('agent'),
    ...step,
    /** With none, the agent has the node's `prompt` and no tools. */
    expert: keySchema.optional(),
    prompt: z.string().optional(),
    tier: agentSchema.shape.tier.optional(),
    task: z.string().min(1),
    output: fieldsSchema.default({}),
  }),
  z.strictObject({
    type: z.literal('tool'),
    ...step,
    tool: z.string().min(1).max(200),
    arguments: argumentsSchema.default({}),
    /** A list: the tool is called for each `item` of it. */
    each: z.string().optional(),
    /** A call that is refused, and so changed nothing, gives `error` to the edges and does not fail the node. */
    catch: z.boolean().default(false),
    optional,
  }),
  z.strictObject({ type: z.literal('rule'), ...step, set: z.record(nameSchema, z.string()).default({}) }),
  z.strictObject({
    type: z.literal('question'),
    ...step,
    question: textSchema,
    fields: fieldsSchema.default({}),
    optional,
  }),
  z.strictObject({ type: z.literal('end'), ...step, message: textSchema }),
])
export type FlowNode = z.infer<typeof nodeSchema>
export type NodeOf<Type extends FlowNode['type']> = Extract<FlowNode, { type: Type }>

export const flowSchema = z.strictObject({
  key: keySchema,
  name: textSchema,
  description: textSchema.default(verbatim('')),
  /** What to type to start it. */
  example: textSchema.default(verbatim('')),
  /** The packs that offer it. */
  packs: z.array(keySchema).default([]),
  start: z.string(),
  nodes: z.record(nameSchema, nodeSchema),
})
export type Flow = z.infer<typeof flowSchema>

/** One pass through a node. */
export const visitSchema = z.object({
  /** Counts from 1 within the run. */
  number: z.int(),
  node: z.string(),
  /** The turn that began it, which is also its trace. */
  turnId: z.string(),
  /** The step that holds its calls. */
  messageId: z.string(),
  /** The visits whose edges led here. */
  after: z.array(z.int()),
  status: z.enum(['open', 'done', 'failed', 'unknown', 'limit', 'stopped']),
  /** It did not finish, and the person has asked for another attempt. */
  superseded: z.boolean(),
  output: argumentsSchema,
  /** The positions, in its node's `next`, of the edges that it took. */
  taken: z.array(z.int()),
  problem: problemSchema.nullable(),
  startedAt: z.number(),
  endedAt: z.number().nullable(),
})
export type Visit = z.infer<typeof visitSchema>

/** The arguments of the call that puts a question to the person. */
export const questionSchema = z.object({
  question: z.string(),
  fields: fieldsSchema,
  answer: argumentsSchema,
})

function valueSchema({ type, choices, optional }: Fields[string]): z.ZodType {
  if (type === 'number') return z.number()
  if (type === 'boolean') return z.boolean()
  const text = choices ? z.enum(choices) : z.string().min(optional ? 0 : 1)
  return type === 'list' ? z.array(text) : text
}

/** What an agent hands in or a person answers. Its JSON Schema makes the model's tool and the window's form. */
export function shapeOf(fields: Fields): Record<string, z.ZodType> {
  return Object.fromEntries(
    Object.entries(fields).map(([name, field]) => {
      const { label, picker, description } = field
      const schema = valueSchema(field).meta({ 'x-label': label, 'x-picker': picker, description })
      return [name, field.optional ? schema.optional() : schema]
    }),
  )
}

/** Nothing, however it is written, is left out. */
export function withoutBlanks(values: Arguments): Arguments {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value != null && value !== ''))
}
