import { z } from 'zod'
import { sheetSchema } from './document'
import { problemSchema } from './problem'
import { resourceSetSchema } from './resource'
import { usageSchema } from './usage'

export const maxMessageLength = 200_000
export const maxAttachments = 20

export const shelfSchema = z.enum(['recent', 'pinned', 'archived'])
export type Shelf = z.infer<typeof shelfSchema>

export const conversationSchema = z.object({
  id: z.string(),
  title: z.string(),
  resources: resourceSetSchema,
  /** Null means the agent's own model. */
  modelId: z.string().nullable(),
  shelf: shelfSchema,
  /** A change names the version that it was made on, and is refused if there is a newer one. */
  version: z.number(),
  updatedAt: z.number(),
})
export type Conversation = z.infer<typeof conversationSchema>

export const turnStatusSchema = z.enum([
  'running',
  'awaiting_approval',
  'awaiting_sign_in',
  'done',
  'limit',
  'failed',
  'stopped',
])
export type TurnStatus = z.infer<typeof turnStatusSchema>

export const turnSchema = z.object({
  id: z.string(),
  conversationId: z.string(),
  /** Counts from 1 within the conversation, across all its branches. */
  number: z.number(),
  /** The number of the turn before it on its branch, or 0. Turns that follow the same one are versions. */
  follows: z.number(),
  /** `call` runs one tool with no model. `dry_run` shows the model's calls and runs none. */
  kind: z.enum(['ask', 'call', 'dry_run', 'flow']),
  status: turnStatusSchema,
  problem: problemSchema.nullable(),
  createdAt: z.number(),
})
export type Turn = z.infer<typeof turnSchema>

const attachmentName = z.string().max(500)
export const attachmentSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('text'),
    name: attachmentName,
    text: z.string().max(maxMessageLength),
    /** A spreadsheet's cells, for code to read. The model reads `text`. */
    sheets: z.array(sheetSchema).optional(),
  }),
  z.object({
    kind: z.literal('image'),
    name: attachmentName,
    mimeType: z.string().max(100),
    data: z.string().max(14_000_000),
  }),
])
export type Attachment = z.infer<typeof attachmentSchema>

/** The `model` of a message that the demo's scripted tour wrote. */
export const tourModel = 'scripted-tour'

export const messageSchema = z.object({
  id: z.string(),
  conversationId: z.string(),
  turnId: z.string(),
  /** Set on an expert's messages: the call that handed it the task. */
  parentCallId: z.string().nullable(),
  role: z.enum(['user', 'assistant']),
  text: z.string(),
  reasoning: z.string(),
  attachments: z.array(attachmentSchema),
  /** The name of the model that wrote it. */
  model: z.string().nullable(),
  usage: usageSchema.nullable(),
  /** That model's window, against which `usage` tells how full the context is. */
  contextWindow: z.number().nullable(),
  /** The reply was stopped or broke off, and this is what had arrived. */
  partial: z.boolean(),
  createdAt: z.number(),
})
export type Message = z.infer<typeof messageSchema>

/** Text of a reply that is still arriving. The stored message with the same id replaces it. */
export const draftSchema = z.object({
  conversationId: z.string(),
  turnId: z.string(),
  messageId: z.string(),
  parentCallId: z.string().nullable(),
  text: z.string(),
  reasoning: z.string(),
})
export type Draft = z.infer<typeof draftSchema>
