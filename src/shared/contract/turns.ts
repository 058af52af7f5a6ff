import { z } from 'zod'
import { callRequestSchema, callSchema } from '../call'
import { attachmentSchema, maxAttachments, maxMessageLength, turnSchema } from '../conversation'
import { usageSchema } from '../usage'
import { idSchema, noOutput, route } from './route'

const inConversation = z.object({ conversationId: idSchema })

const outcomeSchema = z.object({
  turn: turnSchema,
  /** For a turn with no model, the text that a model would get. */
  answer: z.string(),
  calls: z.array(callSchema),
  usage: usageSchema,
})
export type Outcome = z.infer<typeof outcomeSchema>

/** A route that starts a turn answers once the turn is stored. The rest arrives as events. */
export const turnContract = {
  /** Approvals that the conversation was waiting for are withdrawn. */
  'turn.send': route(
    inConversation.extend({
      text: z.string().trim().min(1).max(maxMessageLength),
      attachments: z.array(attachmentSchema).max(maxAttachments).default([]),
      dryRun: z.boolean().default(false),
      /** Starts a new branch in place of this turn. The old branch is kept, and what it changed still stands. */
      replaces: idSchema.optional(),
    }),
    turnSchema,
  ),
  /** Runs one tool through the gate with no model. With `alone`, that tool is the turn's resource set. */
  'turn.call': route(
    inConversation.extend({ ...callRequestSchema.shape, alone: z.boolean().default(false) }),
    turnSchema,
  ),
  /** Goes on from a turn that failed, was stopped, reached a limit or waits for a sign-in. */
  'turn.continue': route(inConversation, turnSchema),
  /** Brings another version of a turn into view, with the turns that followed it. */
  'turn.showVersion': route(inConversation.extend({ turnId: idSchema }), noOutput),
  'turn.stop': route(inConversation, noOutput),
  /** Waits until this process has no more work on the conversation, and tells how its last turn stands. */
  'turn.outcome': route(inConversation, outcomeSchema),
}
