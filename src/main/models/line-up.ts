import { endpointSettingsSchema, modelSettingsSchema, type Roles } from '@shared/contract/models'
import { baseUrlOf } from '@shared/models/address'
import { providerAt, providers } from '@shared/models/providers'
import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import type { Environment } from '../host'
import { covers, type Policy } from '../policy/policy'
import type { StoredEndpoint, StoredModel } from '../store/models'
import type { EndpointInEffect, Target } from './target'

export const policyId = 'policy'
export const environmentId = 'environment'

export interface Stored {
  readonly endpoints: readonly StoredEndpoint[]
  readonly models: readonly StoredModel[]
  readonly roles: Roles
}

/** The models that can be chosen: the stored ones, with the policy's or the environment's in front. */
export interface LineUp extends Stored {
  readonly endpoints: readonly EndpointInEffect[]
}

interface Provided extends Target {
  readonly model: StoredModel
}

function endpointAt(baseUrl: string, source: typeof policyId | typeof environmentId): EndpointInEffect {
  const settings = endpointSettingsSchema.parse({ baseUrl, provider: providerAt(baseUrl) })
  return { ...settings, id: source, source, hasKey: false, keyFromEnvironment: false, revision: 0 }
}

function modelAt(endpoint: EndpointInEffect, settings: object): Provided {
  const model = { ...modelSettingsSchema.parse(settings), id: endpoint.source, endpointId: endpoint.id }
  return { endpoint, model }
}

function fromPolicy(model: NonNullable<Policy['model']>, stored: Stored, env: Environment): Provided {
  const baseUrl = baseUrlOf(model.baseUrl)
  const saved = stored.endpoints.find((endpoint) => endpoint.id === policyId && endpoint.baseUrl === baseUrl)
  const meantForIt = !env.OPENAI_BASE_URL || baseUrlOf(env.OPENAI_BASE_URL) === baseUrl
  return modelAt(
    {
      ...endpointAt(baseUrl, policyId),
      companyOwned: model.companyOwned,
      hasKey: saved?.hasKey ?? false,
      revision: saved?.revision ?? 0,
      keyFromEnvironment: Boolean(env.OPENAI_API_KEY) && meantForIt,
    },
    model,
  )
}

/** A key that lies in the shell for OpenAI must not travel to another vendor that was set up here. */
function takesOpenAiKey({ provider }: StoredEndpoint): boolean {
  return provider === 'openai' || provider === 'azure' || providers[provider].kind !== 'hosted'
}

function fromEnvironment(main: Target | undefined, env: Environment): Provided | undefined {
  const name = env.DESKHAND_MODEL?.trim() || main?.model.name
  if (!name) return undefined
  const key = Boolean(env.OPENAI_API_KEY)
  const settings = name === main?.model.name ? main.model : { name }

  if (env.OPENAI_BASE_URL || !main) {
    if (!env.OPENAI_BASE_URL && !key) return undefined
    const baseUrl = baseUrlOf(env.OPENAI_BASE_URL || providers.openai.baseUrl)
    if (baseUrl !== main?.endpoint.baseUrl) {
      return modelAt({ ...endpointAt(baseUrl, environmentId), keyFromEnvironment: key }, settings)
    }
  }
  const keyFromEnvironment = key && (Boolean(env.OPENAI_BASE_URL) || takesOpenAiKey(main.endpoint))
  if (keyFromEnvironment) {
    return modelAt(
      { ...main.endpoint, id: environmentId, source: environmentId, keyFromEnvironment },
      settings,
    )
  }
  if (name === main.model.name) return undefined
  const { endpoint, model } = modelAt(main.endpoint, settings)
  return { endpoint, model: { ...model, id: environmentId } }
}

export function targetOf({ endpoints, models }: LineUp, modelId: string | null): Target | undefined {
  const model = models.find(({ id }) => id === modelId)
  const endpoint = endpoints.find(({ id }) => id === model?.endpointId)
  return model && endpoint && { endpoint, model }
}

export function lineUp(stored: Stored, policy: Policy, env: Environment): LineUp {
  const endpoints = stored.endpoints
    .filter(({ id }) => id !== policyId)
    .map((endpoint): EndpointInEffect => ({ ...endpoint, source: 'stored', keyFromEnvironment: false }))
  const existing = (id: string | null): string | null =>
    stored.models.find((model) => model.id === id)?.id ?? null
  const { main, cheap, fallback } = stored.roles
  const roles = { main: existing(main), cheap: existing(cheap), fallback: existing(fallback) }
  const own = { endpoints, models: stored.models, roles }

  const provided = policy.model
    ? fromPolicy(policy.model, stored, env)
    : fromEnvironment(targetOf(own, main), env)
  if (!provided) return own
  // A script that names an address expects all of its traffic to go there.
  const others = !policy.model && env.OPENAI_BASE_URL ? { cheap: null, fallback: null } : roles
  return {
    endpoints: [...new Set([provided.endpoint, ...endpoints])],
    models: [provided.model, ...stored.models],
    roles: { ...others, main: provided.model.id },
  }
}

export function isAllowed(policy: Policy, baseUrl: string): boolean {
  const provided = policy.model !== undefined && baseUrlOf(policy.model.baseUrl) === baseUrl
  return provided || covers(policy.allowedModelEndpoints, new URL(baseUrl))
}

export function requireAllowed(policy: Policy, baseUrl: string): void {
  if (isAllowed(policy, baseUrl)) return
  const allowed = policy.allowedModelEndpoints?.join(', ') || '—'
  throw new Problem(
    'model_not_allowed',
    phrase(
      `公司策略不允许把数据发往 ${baseUrl}。允许的地址：${allowed}。请改用其中之一，或联系 IT。`,
      `Company policy does not let data go to ${baseUrl}. Allowed addresses: ${allowed}. Use one of those, or ask IT.`,
    ),
  )
}
