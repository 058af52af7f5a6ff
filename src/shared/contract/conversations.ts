import { z } from 'zod'
import { callSchema } from '../call'
import {
  conversationSchema,
  draftSchema,
  maxMessageLength,
  messageSchema,
  shelfSchema,
  turnSchema,
  turnStatusSchema,
} from '../conversation'
import { languageSchema } from '../phrase'
import { resourceSetSchema } from '../resource'
import { exportedFileSchema, idSchema, noInput, noOutput, route } from './route'

const settings = z.object({
  title: z.string().trim().max(200).optional(),
  resources: resourceSetSchema.optional(),
  modelId: idSchema.nullable().optional(),
})

const hitSchema = z.object({
  conversationId: z.string(),
  title: z.string(),
  /** Null where the title matched. */
  message: z.object({ id: z.string(), turnNumber: z.number(), excerpt: z.string() }).nullable(),
  time: z.number(),
})
export type Hit = z.infer<typeof hitSchema>

export const conversationContract = {
  /** Newest first. `before` is the `updatedAt` of the last one seen. */
  'conversation.list': route(
    z.object({
      shelf: shelfSchema.default('recent'),
      before: z.number().optional(),
      limit: z.int().min(1).max(500).default(100),
    }),
    z.array(conversationSchema.extend({ status: turnStatusSchema.nullable() })),
  ),
  /** With no `resources`, it starts with the person's default set. */
  'conversation.create': route(settings, conversationSchema),
  'conversation.update': route(
    settings.extend({ id: idSchema, version: z.int(), shelf: shelfSchema.optional() }),
    conversationSchema,
  ),
  /** It can be restored for a few minutes, and is then erased. */
  'conversation.delete': route(z.object({ id: idSchema }), noOutput),
  'conversation.restore': route(z.object({ id: idSchema }), conversationSchema),
  /** Conversations whose title holds the words, then messages that do, newest first. */
  'conversation.search': route(z.object({ query: z.string().trim().min(1).max(200) }), z.array(hitSchema)),
  /** The branch in view, as Markdown. */
  'conversation.export': route(z.object({ id: idSchema, language: languageSchema }), exportedFileSchema),
  /** What was typed and not sent, by conversation. The key '' is the conversation not yet begun. */
  'unsent.list': route(noInput, z.record(z.string(), z.string())),
  'unsent.save': route(
    z.object({ conversationId: z.string().max(200), text: z.string().max(2 * maxMessageLength) }),
    noOutput,
  ),
  /** The latest turns, or those before the turn with the number `before`, oldest first. */
  'conversation.open': route(
    z.object({ id: idSchema, before: z.int().optional(), turns: z.int().min(1).max(200).default(20) }),
    z.object({
      conversation: conversationSchema,
      turns: z.array(turnSchema),
      messages: z.array(messageSchema),
      calls: z.array(callSchema),
      drafts: z.array(draftSchema),
      /** For each of these turns that has other versions: the ids of all of them, oldest first. */
      versions: z.array(z.array(z.string())),
    }),
  ),
}
