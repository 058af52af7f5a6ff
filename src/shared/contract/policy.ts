import { z } from 'zod'
import { noInput, route } from './route'

export const policyKeys = [
  'backend',
  'model',
  'allowedModelEndpoints',
  'allowedMcpServers',
  'trustedMcpServers',
  'deniedTools',
  'maskedFields',
  'dailyTokenQuota',
  'keepAlive',
  'telemetry',
  'updateUrl',
  'packs',
] as const
export type PolicyKey = (typeof policyKeys)[number]

const managedSchema = z.object({
  key: z.enum(policyKeys),
  /** What is in effect: addresses, patterns or paths, or one number or switch. */
  value: z.union([z.array(z.string()), z.number(), z.boolean()]),
  /** The files that set it. */
  files: z.array(z.string()),
})
export type Managed = z.infer<typeof managedSchema>

const overviewSchema = z.object({
  /** Where the system-wide file is looked for, whether or not it is there. */
  systemFile: z.string(),
  files: z.array(z.string()),
  managed: z.array(managedSchema),
  /** Keys by which the further file tried to widen the policy, to no effect. */
  overruled: z.array(z.enum(policyKeys)),
  backendFixed: z.boolean(),
  modelCompanyOwned: z.boolean(),
})
export type PolicyOverview = z.infer<typeof overviewSchema>

export const policyContract = { 'policy.overview': route(noInput, overviewSchema) }
