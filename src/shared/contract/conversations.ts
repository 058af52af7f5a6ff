import { z } from 'zod'
import { callSchema } from '../call'
import { conversationSchema, draftSchema, messageSchema, turnSchema, turnStatusSchema } from '../conversation'
import { resourceSetSchema } from '../resource'
import { idSchema, noOutput, route } from './route'

const settings = z.object({
  title: z.string().trim().max(200).optional(),
  resources: resourceSetSchema.optional(),
  modelId: idSchema.nullable().optional(),
})

export const conversationContract = {
  /** Newest first. `before` is the `updatedAt` of the last one seen. */
  'conversation.list': route(
    z.object({ before: z.number().optional(), limit: z.int().min(1).max(500).default(100) }),
    z.array(conversationSchema.extend({ status: turnStatusSchema.nullable() })),
  ),
  /** With no `resources`, it starts with the person's default set. */
  'conversation.create': route(settings, conversationSchema),
  'conversation.update': route(settings.extend({ id: idSchema, version: z.int() }), conversationSchema),
  'conversation.delete': route(z.object({ id: idSchema }), noOutput),
  /** The latest turns, or those before the turn with the number `before`, oldest first. */
  'conversation.open': route(
    z.object({ id: idSchema, before: z.int().optional(), turns: z.int().min(1).max(200).default(20) }),
    z.object({
      conversation: conversationSchema,
      turns: z.array(turnSchema),
      messages: z.array(messageSchema),
      calls: z.array(callSchema),
      drafts: z.array(draftSchema),
    }),
  ),
}
