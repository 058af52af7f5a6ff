import { isDeepStrictEqual } from 'node:util'
import type { PolicyKey } from '@shared/contract/policy'
import { covers, type Policy } from './policy'
import type { PolicyFile } from './policy-file'

type List = readonly string[] | undefined

function lists(list: List, entry: string): boolean {
  return covers(list, /^https?:\/\//i.test(entry) && URL.canParse(entry) ? new URL(entry) : entry)
}

const union = (one: readonly string[], other: readonly string[]): string[] => [...new Set([...one, ...other])]

/** Of two addresses where one lies under the other, the deeper is what both allow. */
function common(one: List, other: List): string[] | undefined {
  const within = (list: List, bounds: List): string[] => (list ?? []).filter((entry) => lists(bounds, entry))
  return one || other ? union(within(one, other), within(other, one)) : undefined
}

function backendOf({ backend: set }: Policy, { backend: asked }: Policy): Policy['backend'] {
  if (!set || !asked) return set ?? asked
  return lists([set.url], asked.url) ? { ...asked, ...set, fixed: set.fixed || asked.fixed } : set
}

/** A policy's model is allowed by being there, so each file's model must pass the other's list. */
function modelOf(system: Policy, further: Policy): Policy['model'] {
  const allowedBy = ({ allowedModelEndpoints, model }: Policy, baseUrl: string): boolean =>
    model?.baseUrl === baseUrl || lists(allowedModelEndpoints, baseUrl)
  if (system.model) return allowedBy(further, system.model.baseUrl) ? system.model : undefined
  return further.model && allowedBy(system, further.model.baseUrl)
    ? { ...further.model, companyOwned: false }
    : undefined
}

/** A further file can keep content from the system's collector, and can never send any to its own. */
function telemetryOf({ telemetry: set }: Policy, { telemetry: asked }: Policy): Policy['telemetry'] {
  if (set === undefined) return asked && { ...asked, includeContent: false }
  if (!set || asked === undefined) return set
  return { ...set, includeContent: set.includeContent && asked && asked.includeContent }
}

/** Anyone can name a further file, so it may add restrictions and provide what is open, and nothing else. */
export function narrow(system: Policy, { policy: further, keys }: Omit<PolicyFile, 'path'>): Policy {
  const quotas = [system, further].flatMap(({ dailyTokenQuota }) => dailyTokenQuota ?? [])
  const stillTrusted = keys.includes('trustedMcpServers') ? further.trustedMcpServers : undefined
  return {
    backend: backendOf(system, further),
    model: modelOf(system, further),
    allowedModelEndpoints: common(system.allowedModelEndpoints, further.allowedModelEndpoints),
    allowedMcpServers: common(system.allowedMcpServers, further.allowedMcpServers),
    trustedMcpServers: common(system.trustedMcpServers, stillTrusted) ?? [],
    deniedTools: union(system.deniedTools, further.deniedTools),
    maskedFields: union(system.maskedFields, further.maskedFields),
    dailyTokenQuota: quotas.length > 0 ? Math.min(...quotas) : undefined,
    keepAlive: system.keepAlive && further.keepAlive,
    telemetry: telemetryOf(system, further),
    updateUrl: system.updateUrl ?? further.updateUrl,
    // Of two packs with one key, the later stands.
    packs: union(further.packs, system.packs),
  }
}

/** The keys for which the further file did not get all that it asked. */
export function overruledKeys(inEffect: Policy, { policy, keys }: PolicyFile): PolicyKey[] {
  return keys.filter((key) => {
    const [asked, got] = [policy[key], inEffect[key]]
    if (Array.isArray(asked)) return !asked.every((entry) => lists(got as List, entry))
    return !isDeepStrictEqual(got, typeof asked === 'object' ? { ...(got as object), ...asked } : asked)
  })
}
