import { z } from 'zod'
import { agentDefaults, agentSchema, entryAgentKey, keySchema, packSchema } from '@shared/agent'
import { packedOperationSchema } from '@shared/operation'
import { verbatim } from '@shared/phrase'
import { skillSchema } from '@shared/skill'

export const packFormat = 'deskhand-pack/1'

/** One text stands for both languages. */
function orPlainText<Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema>> {
  return z.preprocess((value) => (typeof value === 'string' ? verbatim(value) : value), schema)
}

function eachOnce<Item>(item: z.ZodType<Item>, keyOf: (item: Item) => string): z.ZodType<Item[]> {
  return z
    .array(item)
    .max(200)
    .refine((items) => new Set(items.map(keyOf)).size === items.length, { error: 'Expected each key once' })
    .default([])
}

const agent = agentSchema.shape
const naming = { name: orPlainText(agent.name), description: orPlainText(agent.description) }

const expertSchema = z.strictObject({
  key: keySchema.refine((key) => key !== entryAgentKey, { error: 'A pack cannot replace the entry agent' }),
  ...naming,
  prompt: agent.prompt,
  /** A recommendation, which is only ever shown. */
  model: z.object({ name: z.string().max(200), baseUrl: z.string().max(2000).optional() }).optional(),
  tier: agent.tier.default(agentDefaults.tier),
  temperature: agent.temperature.default(agentDefaults.temperature),
  maxOutputTokens: agent.maxOutputTokens.default(agentDefaults.maxOutputTokens),
  maxSteps: agent.maxSteps.default(agentDefaults.maxSteps),
  tools: agent.tools.default(agentDefaults.tools),
  deniedTools: agent.deniedTools.default(agentDefaults.deniedTools),
  skills: agent.skills.default(agentDefaults.skills),
  skillFilter: agent.skillFilter.default(agentDefaults.skillFilter),
  rules: agent.rules.default(agentDefaults.rules),
})

const packedSkillSchema = z.strictObject({
  ...skillSchema.shape,
  tools: skillSchema.shape.tools.default([]),
  files: skillSchema.shape.files.default([]),
})

/** Not strict: whatever else a pasted entry holds, such as `env` or `headers`, is dropped unread. */
const serverSchema = z.object({
  command: z.string().optional(),
  args: z.array(z.string()).optional(),
  url: z.string().optional(),
})
export type ServerSketch = z.infer<typeof serverSchema>

export const packFileSchema = z.strictObject({
  format: z.literal(packFormat),
  key: keySchema,
  ...naming,
  resources: packSchema.shape.resources.default([]),
  starters: z.array(orPlainText(packSchema.shape.starters.element)).max(20).default([]),
  experts: eachOnce(expertSchema, ({ key }) => key),
  skills: eachOnce(packedSkillSchema, ({ name }) => name),
  operations: z.array(packedOperationSchema).max(1000).default([]),
  mcpServers: z.record(z.string(), serverSchema).default({}),
})
export type PackFile = z.output<typeof packFileSchema>
