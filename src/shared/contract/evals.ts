import { z } from 'zod'
import { keySchema } from '../agent'
import { phraseSchema } from '../phrase'
import { problemSchema } from '../problem'
import { usageSchema } from '../usage'
import { exportedFileSchema, fileSchema, idSchema, noInput, noOutput, route } from './route'

export const maxCaseFileBytes = 1_000_000
export const maxRepeats = 20
export const maxVariants = 4

/** What is being compared. Null leaves the model, or the prompts, as they are in use. */
const variantSchema = z.object({
  modelId: idSchema.nullable().default(null),
  prompt: z.object({ agentKey: keySchema, version: z.int() }).nullable().default(null),
})
export type Variant = z.infer<typeof variantSchema>

/** One case, played once. `error` means that the model could not be asked, which says nothing of its skill. */
const attemptSchema = z.object({
  result: z.enum(['passed', 'failed', 'error']),
  reasons: z.array(phraseSchema),
  calls: z.array(z.string()),
  /** The models that answered, which shows where a fallback stepped in. */
  models: z.array(z.string()),
  steps: z.number(),
  usage: usageSchema,
  milliseconds: z.number(),
})
export type Attempt = z.infer<typeof attemptSchema>

/** Steps, tokens and time are means over the attempts. */
const scoreSchema = z.object({
  attempts: z.number(),
  passed: z.number(),
  errors: z.number(),
  passRate: z.number(),
  steps: z.number(),
  inputTokens: z.number(),
  outputTokens: z.number(),
  milliseconds: z.number(),
})
export type Score = z.infer<typeof scoreSchema>

const evaluationSchema = z.object({
  status: z.enum(['running', 'done', 'stopped', 'failed']),
  problem: problemSchema.nullable(),
  progress: z.object({ done: z.number(), total: z.number() }),
  variants: z.array(z.object({ label: z.string(), score: scoreSchema })),
  /** `attempts` holds a list for each variant. */
  cases: z.array(z.object({ name: z.string(), ask: z.string(), attempts: z.array(z.array(attemptSchema)) })),
})
export type Evaluation = z.infer<typeof evaluationSchema>

export const evalContract = {
  /** Answers once the cases are checked. With no files, it runs the shipped cases. */
  'eval.start': route(
    z.object({
      files: z.array(fileSchema).max(100).default([]),
      /** Patterns for the names of the cases to run. */
      only: z.array(z.string().trim().min(1).max(200)).default([]),
      repeats: z.int().min(1).max(maxRepeats).default(1),
      variants: z.array(variantSchema).min(1).max(maxVariants).prefault([{}]),
    }),
    noOutput,
  ),
  /** The identity's latest evaluation in this process. With `wait`, once it has ended. */
  'eval.latest': route(z.object({ wait: z.boolean().default(false) }), evaluationSchema.nullable()),
  'eval.stop': route(noInput, noOutput),
  /** A case file made from a conversation on the demo company, up to and with this turn. */
  'eval.saveCase': route(z.object({ conversationId: idSchema, turnId: idSchema }), exportedFileSchema),
}
