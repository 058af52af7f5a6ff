import { z } from 'zod'
import { providerKeySchema } from '../models/providers'
import { phraseSchema } from '../phrase'
import { usageSchema } from '../usage'
import { idSchema, noInput, noOutput, route } from './route'

export const endpointSettingsSchema = z.object({
  provider: providerKeySchema.default('custom'),
  baseUrl: z.string().max(2000),
  api: z.enum(['chat', 'responses']).default('chat'),
  companyOwned: z.boolean().default(false),
  /** How many requests it gets at a time. */
  concurrency: z.int().min(1).max(64).default(4),
  /** How long it may stay silent. Null leaves that to the kind of server. */
  idleSeconds: z.int().min(1).max(3600).nullable().default(null),
})
export type EndpointSettings = z.infer<typeof endpointSettingsSchema>

const endpointDraftSchema = endpointSettingsSchema.extend({
  id: idSchema.optional(),
  /** Absent keeps the saved key, if the address is still the one that it was saved for. Empty removes it. */
  key: z.string().max(8000).optional(),
})
export type EndpointDraft = z.infer<typeof endpointDraftSchema>

const endpointSchema = endpointSettingsSchema.extend({
  id: z.string(),
  source: z.enum(['stored', 'policy', 'environment']),
  /** `lost` is a key that was saved and can no longer be read, as after a restart with no keychain. */
  key: z.enum(['none', 'saved', 'lost', 'environment']),
  /** The policy lets data go there. */
  allowed: z.boolean(),
})
export type Endpoint = z.infer<typeof endpointSchema>

const price = z.number().min(0).max(1_000_000).nullable().default(null)

export const modelSettingsSchema = z.object({
  name: z.string().trim().min(1).max(200),
  /** Null means the provider's usual one. */
  contextWindow: z.int().min(1000).max(100_000_000).nullable().default(null),
  tools: z.boolean().default(true),
  vision: z.boolean().default(true),
  /** Prices are per million tokens. */
  inputPrice: price,
  cachedPrice: price,
  outputPrice: price,
  temperature: z.number().min(0).max(2).nullable().default(null),
  maxOutputTokens: z.int().min(1).max(10_000_000).nullable().default(null),
})
export type ModelSettings = z.infer<typeof modelSettingsSchema>

const modelSchema = modelSettingsSchema.extend({
  id: z.string(),
  endpointId: z.string(),
  /** What its server turned out to refuse or to cut. */
  notices: z.array(phraseSchema),
})
export type Model = z.infer<typeof modelSchema>

export const rolesSchema = z.object({
  main: idSchema.nullable(),
  cheap: idSchema.nullable(),
  fallback: idSchema.nullable(),
})
export type Roles = z.infer<typeof rolesSchema>

const overviewSchema = z.object({
  endpoints: z.array(endpointSchema),
  models: z.array(modelSchema),
  /** As they are in effect, after the policy and the environment. */
  roles: rolesSchema,
})
export type ModelOverview = z.infer<typeof overviewSchema>

const testResultSchema = z.object({
  /** Null when the model called the test's tool; otherwise why it did not, and what to do. */
  toolTrouble: phraseSchema.nullable(),
  milliseconds: z.number(),
})
export type TestResult = z.infer<typeof testResultSchema>

const usageRowsSchema = z.array(usageSchema.extend({ key: z.string(), requests: z.number() }))
export type UsageRow = z.infer<typeof usageRowsSchema>[number]

const tokenLimit = z.int().min(0).nullable()

const quotaSchema = z.object({
  usedToday: z.number(),
  personal: tokenLimit,
  policy: tokenLimit,
  /** The lower of the two. */
  limit: tokenLimit,
  state: z.enum(['ok', 'near', 'spent']),
})
export type Quota = z.infer<typeof quotaSchema>

const byId = z.object({ id: idSchema })

export const modelContract = {
  'models.overview': route(noInput, overviewSchema),
  /** Of the policy's endpoint, only the key can be set. */
  'models.saveEndpoint': route(endpointDraftSchema, byId),
  'models.deleteEndpoint': route(byId, noOutput),
  /** The first model becomes the main one. */
  'models.saveModel': route(
    modelSettingsSchema.extend({ id: idSchema.optional(), endpointId: idSchema }),
    byId,
  ),
  'models.deleteModel': route(byId, noOutput),
  'models.setRoles': route(rolesSchema.partial(), noOutput),
  /** The server's own list, with whatever it tells of each model. */
  'models.discover': route(z.object({ endpoint: endpointDraftSchema }), z.array(modelSettingsSchema)),
  /** Sends one short request that asks for a tool call, and saves nothing. */
  'models.test': route(
    z.object({ endpoint: endpointDraftSchema, model: modelSettingsSchema }),
    testResultSchema,
  ),
  'usage.summary': route(
    z.object({ days: z.int().min(1).max(366).default(30) }),
    z.object({ byDay: usageRowsSchema, byAgent: usageRowsSchema, byModel: usageRowsSchema }),
  ),
  'usage.quota': route(noInput, quotaSchema),
  'usage.setQuota': route(z.object({ tokens: tokenLimit }), noOutput),
}
