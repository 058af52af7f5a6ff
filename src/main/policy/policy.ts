import { z } from 'zod'
import { timeZoneSchema } from '@shared/contract/accounts'
import { patternSchema } from '@shared/rule'

const address = z.url({ protocol: /^https?$/ })

/** What IT fixes, forbids or provides. Nothing in it can widen what a person may do. */
export const policySchema = z.strictObject({
  backend: z
    .strictObject({
      url: address,
      /** No other backend may be signed in to. */
      fixed: z.boolean().default(true),
      tenantId: z.string().optional(),
      publicKey: z.string().optional(),
      clientId: z.string().optional(),
      timeZone: timeZoneSchema.optional(),
    })
    .optional(),
  /** A model that is there without being set up. */
  model: z
    .strictObject({
      baseUrl: address,
      name: z.string().min(1),
      contextWindow: z.int().min(1000).optional(),
      companyOwned: z.boolean().default(false),
    })
    .optional(),
  /** Addresses under which a model's must lie. Absent means any. */
  allowedModelEndpoints: z.array(address).optional(),
  /** Whole command lines, and addresses under which a server's must lie. Absent means any. */
  allowedMcpServers: z.array(z.string().trim().min(1)).optional(),
  /** The same, for servers that may be sent company data without a further question. */
  trustedMcpServers: z.array(z.string().trim().min(1)).default([]),
  deniedTools: z.array(patternSchema).default([]),
  /** Fields of backend records, as tools name them, that never reach a model. */
  maskedFields: z.array(z.string().trim().regex(/^\w+$/)).default([]),
  dailyTokenQuota: z.int().min(0).optional(),
  keepAlive: z.boolean().default(true),
  /** The OpenTelemetry collector that traces and metrics go to. `false` forbids any. */
  telemetry: z
    .union([
      z.literal(false),
      z.strictObject({ endpoint: address, includeContent: z.boolean().default(false) }),
    ])
    .optional(),
  /** Where IT announces a new release. */
  updateUrl: address.optional(),
  /** Pack files. A policy file names them relative to itself, and they are absolute once it is read. */
  packs: z.array(z.string().trim().min(1)).default([]),
})
export type Policy = z.output<typeof policySchema>

export const noPolicy: Policy = policySchema.parse({})

function liesUnder(url: URL, prefix: string): boolean {
  if (!URL.canParse(prefix)) return false
  const base = new URL(prefix)
  const asFolder = (path: string): string => path.replace(/\/*$/, '/')
  return url.origin === base.origin && asFolder(url.pathname).startsWith(asFolder(base.pathname))
}

/** Whether one of a policy's lists covers an address or a command line. An absent list covers all. */
export function covers(list: readonly string[] | undefined, target: URL | string): boolean {
  return list?.some((entry) => (target instanceof URL ? liesUnder(target, entry) : entry === target)) ?? true
}
