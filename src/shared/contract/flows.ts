import { z } from 'zod'
import { keySchema, originSchema } from '../agent'
import { argumentsSchema } from '../call'
import { maxMessageLength, turnSchema } from '../conversation'
import { flowSchema, maxFlowLength, visitSchema } from '../flow'
import { languageSchema, phraseSchema } from '../phrase'
import { exportedFileSchema, fileSchema, idSchema, noInput, noOutput, route } from './route'

const byKey = z.object({ key: keySchema })
const sourceSchema = z.object({ source: z.string().max(maxFlowLength) })

const findingSchema = z.object({
  /** An error keeps the flow from being saved. A warning is about this data folder, such as a missing tool. */
  severity: z.enum(['error', 'warning']),
  line: z.int(),
  column: z.int(),
  /** Such as `nodes.check.next.0.when`. */
  path: z.string(),
  message: phraseSchema,
})
export type Finding = z.infer<typeof findingSchema>

const listingSchema = flowSchema
  .pick({ key: true, name: true, description: true, example: true, packs: true })
  .extend({
    origin: originSchema,
    edited: z.boolean(),
    /** Those of its tool nodes that are not optional. */
    tools: z.array(z.string()),
  })
  .strip()
export type FlowListing = z.infer<typeof listingSchema>

export const flowContract = {
  'flow.list': route(noInput, z.array(listingSchema)),
  'flow.source': route(byKey, sourceSchema),
  /** Stores nothing. `flow` is there whenever the text has the right shape, so that it can be drawn. */
  'flow.check': route(
    sourceSchema,
    z.object({
      flow: flowSchema.nullable(),
      findings: z.array(findingSchema),
      lines: z.record(z.string(), z.int()),
    }),
  ),
  /** `replaces` is the key of the flow that was edited. No other flow is ever overwritten. */
  'flow.save': route(sourceSchema.extend({ replaces: keySchema.optional() }), byKey),
  /** Deletes the person's own flow, or resets a shipped one. */
  'flow.remove': route(byKey, noOutput),
  /** The text of a file, to be looked at and then saved. Stores nothing. */
  'flow.readFile': route(z.object({ file: fileSchema }), sourceSchema),
  'flow.export': route(byKey, exportedFileSchema),

  /** `language` is that of the flow's questions and of its last message. */
  'flow.start': route(
    byKey.extend({
      conversationId: idSchema,
      text: z.string().trim().min(1).max(maxMessageLength),
      language: languageSchema,
    }),
    turnSchema,
  ),
  /** The run that a turn worked on, with the flow as it was when the run began. */
  'flow.run': route(
    z.object({ turnId: idSchema }),
    z.object({ flow: flowSchema, visits: z.array(visitSchema), lastTurnId: z.string() }).nullable(),
  ),
  /** Goes on in a new turn, with another attempt at every node that did not finish, or at `visit` alone. */
  'flow.goOn': route(z.object({ turnId: idSchema, visit: z.int().optional() }), turnSchema),
  /** Answers the question with this call id. A field that is left out keeps its default, and null clears it. */
  'flow.answer': route(z.object({ id: idSchema, answer: argumentsSchema }), noOutput),
}
