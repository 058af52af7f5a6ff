import { z } from 'zod'
import { attachmentSchema } from '../conversation'
import { passageSchema } from '../document'
import { phraseSchema } from '../phrase'
import { fileSchema, idSchema, noInput, noOutput, route } from './route'

export const querySchema = z.string().trim().min(1).max(1000)

const documentSchema = z.object({
  id: z.number(),
  name: z.string(),
  kind: z.enum(['file', 'notice']),
  passages: z.number(),
  /** What could not be read of it, such as scanned pages. */
  caution: phraseSchema.nullable(),
  updatedAt: z.number(),
})
export type KnowledgeDocument = z.infer<typeof documentSchema>

/** The address is that of an endpoint in the models' settings. If that changes, no text follows it. */
export const embeddingModelSchema = z.object({
  baseUrl: z.string().max(2000),
  name: z.string().trim().min(1).max(200),
})
export type EmbeddingModel = z.infer<typeof embeddingModelSchema>

const additionSchema = z.object({
  status: z.enum(['added', 'updated', 'unchanged']),
  passages: z.number(),
  caution: phraseSchema.nullable(),
})
export type Addition = z.infer<typeof additionSchema>

const foundSchema = z.object({
  passages: z.array(passageSchema),
  /** Why the search went by words alone, although an embedding model is set. */
  caution: phraseSchema.nullable(),
})
export type Found = z.infer<typeof foundSchema>

/** An import is one request for each file, so that its caller shows the progress and no file holds up the rest. */
export const knowledgeContract = {
  'knowledge.overview': route(
    noInput,
    z.object({
      documents: z.array(documentSchema),
      embeddingModel: embeddingModelSchema.nullable(),
      /** Passages that the embedding model has yet to see. */
      unembedded: z.number(),
    }),
  ),
  /** Replaces the document that came from the same `path`, or where none is known, the one of the same name. */
  'knowledge.addFile': route(
    z.object({ file: fileSchema, path: z.string().max(5000).nullable().default(null) }),
    additionSchema,
  ),
  /** Forgets the notices that have been closed or deleted, and lists the open ones. */
  'knowledge.reviewNotices': route(noInput, z.array(z.object({ id: z.string(), title: z.string() }))),
  'knowledge.addNotice': route(z.object({ id: idSchema }), additionSchema),
  /** Embeds one batch of passages. */
  'knowledge.embed': route(noInput, z.object({ unembedded: z.number() })),
  /** Ends the additions and the embedding that are under way. */
  'knowledge.cancel': route(noInput, noOutput),
  'knowledge.remove': route(z.object({ ids: z.array(z.int()).max(100_000) }), noOutput),
  /** Tries the model with one word before it is saved. */
  'knowledge.setEmbeddingModel': route(z.object({ model: embeddingModelSchema.nullable() }), noOutput),
  'knowledge.search': route(z.object({ query: querySchema }), foundSchema),
  /** A passage with those around it, or the start of a document. Empty if it is gone. */
  'knowledge.source': route(
    z.union([z.object({ passageId: z.int() }), z.object({ documentId: z.int() })]),
    z.array(passageSchema),
  ),
  /** Turns a document into an attachment, and stores nothing. */
  'attachment.read': route(z.object({ file: fileSchema }), attachmentSchema),
}
