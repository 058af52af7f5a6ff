import { z } from 'zod'
import { phraseSchema } from './phrase'
import { problemSchema } from './problem'
import { decisionSchema } from './rule'

/** `external` is another program's tool, whose effect cannot be known. `delegate` hands a task to an expert. */
const effectSchema = z.enum(['read', 'write', 'external', 'delegate'])
export type Effect = z.infer<typeof effectSchema>

/** A JSON Schema. For forms, a property may carry `x-label`, `x-choices` (a phrase per value) and `x-picker`. */
export const jsonSchemaSchema = z.record(z.string(), z.unknown())
export type JsonSchema = z.infer<typeof jsonSchemaSchema>

export type Picker = 'user' | 'dept' | 'role' | 'post'

/** A tool of the catalogue, as it stands for one resource set. */
export const toolListingSchema = z.object({
  name: z.string(),
  title: phraseSchema,
  description: z.string(),
  /** `builtin`, `imported` or `mcp:SERVER`. */
  source: z.string(),
  effect: effectSchema,
  schema: jsonSchemaSchema,
  /** The resources that switch it on. */
  resources: z.array(z.string()),
  /** What its definition adds to each request. */
  tokens: z.number(),
  decision: decisionSchema,
  /** Why the model does not see it. Null if it does. */
  hidden: problemSchema.nullable(),
})
export type ToolListing = z.infer<typeof toolListingSchema>
