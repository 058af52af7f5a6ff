import { z } from 'zod'
import { resourceSetSchema } from './resource'
import { patternSchema, ruleSchema } from './rule'

export const entryAgentKey = 'z'
export const backOfficePackKey = 'back-office'

export const keySchema = z
  .string()
  .max(64)
  .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, { error: 'Expected lower-case letters, digits and hyphens' })

const nameSchema = z.object({ zh: z.string().trim().min(1).max(100), en: z.string().trim().min(1).max(100) })
const sentenceSchema = z.object({ zh: z.string().max(1000), en: z.string().max(1000) })

export const agentSchema = z.object({
  key: keySchema,
  name: nameSchema,
  description: sentenceSchema,
  prompt: z.string().max(100_000),
  promptVersion: z.int().min(1),
  /** Null means the default model of its tier. */
  modelId: z.string().nullable(),
  tier: z.enum(['main', 'cheap']),
  temperature: z.number().min(0).max(2).nullable(),
  maxOutputTokens: z.int().min(1).nullable(),
  maxSteps: z.int().min(1).max(100),
  tools: z.array(patternSchema),
  deniedTools: z.array(patternSchema),
  /** Its own skills. */
  skills: z.array(keySchema),
  /** Patterns: of its own skills and those that the resource set brings, it gets only the ones that fit. */
  skillFilter: z.array(patternSchema),
  rules: z.array(ruleSchema),
})
export type Agent = z.infer<typeof agentSchema>

export const contextTools = [
  'get_current_time',
  'get_current_user',
  'get_current_dept',
  'get_current_permissions',
]

export const agentDefaults: Omit<Agent, 'key' | 'name' | 'description' | 'prompt'> = {
  promptVersion: 1,
  modelId: null,
  tier: 'main',
  temperature: null,
  maxOutputTokens: null,
  maxSteps: 10,
  tools: [],
  deniedTools: [],
  skills: [],
  skillFilter: ['*'],
  rules: [],
}

export const packSchema = z.object({
  key: keySchema,
  name: nameSchema,
  description: sentenceSchema,
  resources: resourceSetSchema,
  starters: z.array(sentenceSchema).max(20),
})
export type Pack = z.infer<typeof packSchema>

export const promptVersionSchema = z.object({ version: z.int(), prompt: z.string(), createdAt: z.number() })
export type PromptVersion = z.infer<typeof promptVersionSchema>

/** `provided` comes from a pack that the company's policy names. */
export const originSchema = z.enum(['shipped', 'provided', 'own'])
export type Origin = z.infer<typeof originSchema>

/** Tools that an assembly or a turn makes for itself. No tool of the catalogue may take these names. */
export const innerTools = {
  askExpert: 'ask_expert',
  loadSkill: 'load_skill',
  findTools: 'find_tools',
  offerResource: 'offer_resource',
  readResult: 'read_result',
  askPerson: 'ask_person',
  submitResult: 'submit_result',
  forEachRow: 'for_each_row',
} as const
export const innerToolNames: ReadonlySet<string> = new Set(Object.values(innerTools))
