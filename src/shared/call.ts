import { z } from 'zod'
import { isTooDeep, maxNesting } from './nesting'
import { phraseSchema } from './phrase'
import { problemSchema } from './problem'
import { previewSchema, resultSchema } from './result'

const fieldsSchema = z.record(z.string(), z.unknown())
export const argumentsSchema = fieldsSchema.refine((value) => !isTooDeep(value), {
  error: `Expected nothing nested over ${maxNesting} deep`,
})
export type Arguments = z.infer<typeof argumentsSchema>

const openStatuses = ['proposed', 'pending', 'awaiting_sign_in', 'running', 'delegated'] as const
/** `unknown` is outcome unknown, and `skipped` belongs to a dry run. */
const settledStatuses = ['done', 'failed', 'rejected', 'cancelled', 'expired', 'unknown', 'skipped'] as const

export const callRequestSchema = z.object({ tool: z.string().min(1).max(200), arguments: argumentsSchema })
export type CallRequest = z.infer<typeof callRequestSchema>

/** One use of a tool. While it is `pending` it is an approval. */
export const callSchema = z.object({
  id: z.string(),
  conversationId: z.string(),
  turnId: z.string(),
  messageId: z.string(),
  /** The call that handed the task to the expert that made this one. */
  parentCallId: z.string().nullable(),
  position: z.number(),
  tool: z.string(),
  title: phraseSchema,
  arguments: fieldsSchema,
  status: z.enum([...openStatuses, ...settledStatuses]),
  /** Goes up with every change. A decision names the revision that the person saw. */
  revision: z.number(),
  approval: z
    .object({
      preview: previewSchema,
      /** Why it asks, or asks again, where that is not plain. */
      cautions: z.array(phraseSchema),
      canAlwaysAllow: z.boolean(),
      edited: z.boolean(),
      expiresAt: z.number(),
      approvedAt: z.number().nullable(),
      rejectionReason: z.string().nullable(),
    })
    .nullable(),
  result: resultSchema.nullable(),
  problem: problemSchema.nullable(),
  /** Whether the record, read again after a write, is as approved. Null if it was not read. */
  readBack: z.enum(['matches', 'differs']).nullable(),
  /** The call that reverses this one. */
  undo: callRequestSchema.nullable(),
  createdAt: z.number(),
})
export type Call = z.infer<typeof callSchema>
export type CallStatus = Call['status']
export type Approval = NonNullable<Call['approval']>

export function isOpen(call: Pick<Call, 'status'>): boolean {
  return openStatuses.some((status) => status === call.status)
}
