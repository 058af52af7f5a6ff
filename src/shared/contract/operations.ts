import { z } from 'zod'
import { operationSchema, toolNameSchema } from '../operation'
import { phraseSchema } from '../phrase'
import { fileSchema, noInput, noOutput, route } from './route'

const candidateSchema = z.object({
  method: z.string(),
  path: z.string(),
  summary: z.string(),
  group: z.string(),
  /** Always a write: only a person marks a read. Null if it cannot be imported. */
  draft: operationSchema.nullable(),
  obstacle: phraseSchema.nullable(),
})
export type Candidate = z.infer<typeof candidateSchema>

const importedSchema = z.object({
  operation: operationSchema,
  /** It was made for the backend of the account that is acting. */
  suits: z.boolean(),
  /** False for one that a pack brought, which counts as a write whatever it says. */
  reviewed: z.boolean(),
})
export type ImportedOperation = z.infer<typeof importedSchema>

/** Every change is followed by the event `changed: catalogue`. */
export const operationContract = {
  'operation.list': route(noInput, z.array(importedSchema)),
  /** What the backend's OpenAPI document offers. A file stands in where the backend does not publish one. */
  'operation.candidates': route(z.object({ file: fileSchema.optional() }), z.array(candidateSchema)),
  /** Stores them as reviewed, for the current backend: all or none. `replaces` names the one that was edited. */
  'operation.save': route(
    z.object({ operations: z.array(operationSchema).min(1).max(500), replaces: toolNameSchema.optional() }),
    noOutput,
  ),
  'operation.remove': route(z.object({ name: toolNameSchema }), noOutput),
}
