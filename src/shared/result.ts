import { z } from 'zod'
import { passageSchema } from './document'
import { phraseSchema } from './phrase'
import { resourceSchema } from './resource'

/** A value as a person reads it. A code such as a status is given as its phrase. */
export const cellSchema = z.union([z.string(), z.number(), phraseSchema, z.null()])
export type Cell = z.infer<typeof cellSchema>

/** `html` is a record's stored markup, to be sanitised before it is shown. */
const formatSchema = z.enum(['html']).optional()

const fieldSchema = z.object({ label: phraseSchema, value: cellSchema, format: formatSchema })
export type Field = z.infer<typeof fieldSchema>

const tableSchema = z.object({
  kind: z.literal('table'),
  /** An `internal` column, such as an id, is there for pickers and exports, and is not shown. */
  columns: z.array(z.object({ key: z.string(), label: phraseSchema, internal: z.boolean().optional() })),
  rows: z.array(z.record(z.string(), cellSchema)),
  /** How many rows there are in all, which can be more than `rows` holds. */
  total: z.number(),
})
export type Table = z.infer<typeof tableSchema>

export const blockSchema = z.discriminatedUnion('kind', [
  tableSchema,
  z.object({ kind: z.literal('record'), title: cellSchema, fields: z.array(fieldSchema) }),
  z.object({ kind: z.literal('text'), text: z.union([z.string(), phraseSchema]) }),
  /** An image, a sound or any other file; `data` is base64. */
  z.object({ kind: z.literal('media'), name: z.string(), mimeType: z.string(), data: z.string() }),
  z.object({ kind: z.literal('link'), name: z.string(), uri: z.string() }),
  z.object({ kind: z.literal('passages'), passages: z.array(passageSchema) }),
  /** Something that is configured but off, which only the person can switch on. */
  z.object({ kind: z.literal('offer'), resource: resourceSchema, name: phraseSchema }),
])
export type Block = z.infer<typeof blockSchema>

/** What a tool answers: `text` is for the model, and `blocks` are for the person. */
export const resultSchema = z.object({ text: z.string(), blocks: z.array(blockSchema) })
export type ToolResult = z.infer<typeof resultSchema>

/** With no `before` the value is new or only for context; with no `after` it is being removed. */
const changeSchema = z.object({
  label: phraseSchema,
  before: cellSchema.optional(),
  after: cellSchema.optional(),
  format: formatSchema,
})
export type Change = z.infer<typeof changeSchema>

/** What the person approves. Code builds it from the live record, never from the model's words. */
export const previewSchema = z.object({
  /** The record, by name. */
  subject: cellSchema,
  changes: z.array(changeSchema),
  effects: z.array(phraseSchema),
  destructive: z.boolean().optional(),
  /** Where the person can see what the card cannot show. */
  link: z.string().optional(),
  /** The ids of existing records that a read-back could take for the one being created. Not shown. */
  namesakes: z.array(z.string()).optional(),
})
export type Preview = z.infer<typeof previewSchema>
