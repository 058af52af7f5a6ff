import { LRUCache } from 'lru-cache'
import { rolesSchema, type Roles } from '@shared/contract/models'
import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import type { Foundation } from '../foundation'
import { sha256 } from '../hash'
import { listEndpoints, listModels } from '../store/models'
import { Setting } from '../store/setting'
import { Client } from './client'
import { Connection } from './connection'
import { embeddingEndpointMissing, type EmbeddingEndpoint } from './embedder'
import { readKey } from './keys'
import { Lessons } from './lessons'
import { isAllowed, lineUp, requireAllowed, targetOf, type LineUp } from './line-up'
import type { ModelChoice } from './model-client'
import type { EndpointInEffect, Target } from './target'

export type ModelFoundation = Pick<Foundation, 'host' | 'policy' | 'db' | 'events' | 'secrets' | 'fetch'>

export const modelMissing = phrase(
  '所选的模型已不存在。请在输入框旁或“设置 › 模型”中另选一个。',
  'The chosen model is no longer there. Choose another, beside the message box or in Settings › Models.',
)

const modelUnnamed = phrase(
  '设置了 OPENAI_BASE_URL，但没有指定模型。请把 DESKHAND_MODEL 设为模型名称。',
  'OPENAI_BASE_URL is set, but no model is named. Set DESKHAND_MODEL to the name of the model.',
)

/** Finds the client for a choice. Equal set-ups share one client, and an endpoint's models one connection. */
export class Clients {
  readonly roles: Setting<Roles>
  readonly lessons: Lessons
  readonly #foundation: ModelFoundation
  readonly #clients = new LRUCache<string, Client>({ max: 100 })
  readonly #connections = new LRUCache<string, Connection>({ max: 100 })

  constructor(foundation: ModelFoundation) {
    this.#foundation = foundation
    this.roles = new Setting(foundation.db, 'modelRoles', rolesSchema, {
      main: null,
      cheap: null,
      fallback: null,
    })
    this.lessons = new Lessons(foundation)
  }

  /** Read each time, because another process may have changed it. */
  async lineUp(): Promise<LineUp> {
    const { db, policy, host } = this.#foundation
    const [endpoints, models, roles] = await Promise.all([
      listEndpoints(db),
      listModels(db),
      this.roles.get(),
    ])
    return lineUp({ endpoints, models, roles }, policy, host.env)
  }

  async choose({ modelId, tier }: ModelChoice): Promise<Client | undefined> {
    const { policy, host } = this.#foundation
    const all = await this.lineUp()
    if (all.models.length === 0) {
      if (host.env.OPENAI_BASE_URL) throw new Problem('model_missing', modelUnnamed)
      return undefined
    }
    // No other model steps in for one that is gone: the person decides where their data goes.
    const chosen = targetOf(all, modelId ?? all.roles.main)
    if (!chosen) throw new Problem('model_missing', modelMissing)

    const standIn = (id: string | null, replaced: Target): Target | undefined => {
      const other = targetOf(all, id)
      if (!other || other.model === replaced.model || !isAllowed(policy, other.endpoint.baseUrl))
        return undefined
      return other.endpoint.companyOwned || !replaced.endpoint.companyOwned ? other : undefined
    }
    const target = (modelId === null && tier === 'cheap' && standIn(all.roles.cheap, chosen)) || chosen
    requireAllowed(policy, target.endpoint.baseUrl)
    return this.#client(target, standIn(all.roles.fallback, target))
  }

  async embeddingEndpoint(baseUrl: string): Promise<EmbeddingEndpoint> {
    const endpoint = (await this.lineUp()).endpoints.find((one) => one.baseUrl === baseUrl)
    if (!endpoint) throw new Problem('model_missing', embeddingEndpointMissing)
    requireAllowed(this.#foundation.policy, baseUrl)
    return { connection: this.#connection(endpoint), companyOwned: endpoint.companyOwned }
  }

  /** Opens the way to each model that has a role. */
  async warm(signal: AbortSignal): Promise<void> {
    const all = await this.lineUp()
    const inUse = [all.roles.main, all.roles.cheap].flatMap((id) => targetOf(all, id)?.endpoint ?? [])
    const allowed = [...new Set(inUse)].filter(({ baseUrl }) => isAllowed(this.#foundation.policy, baseUrl))
    await Promise.all(allowed.map((endpoint) => this.#connection(endpoint).warm(signal)))
  }

  /** Drops what the clients have learnt in memory. */
  reset(): void {
    this.#clients.clear()
  }

  #client(target: Target, fallback?: Target): Client {
    const fingerprint = sha256(JSON.stringify([target, fallback]))
    const client =
      this.#clients.get(fingerprint) ??
      new Client({
        fingerprint,
        target,
        connection: this.#connection(target.endpoint),
        lessons: this.lessons,
        fallback: fallback && this.#client(fallback),
      })
    this.#clients.set(fingerprint, client)
    return client
  }

  #connection(endpoint: EndpointInEffect): Connection {
    const key = JSON.stringify(endpoint)
    const connection =
      this.#connections.get(key) ??
      new Connection(endpoint, () => readKey(this.#foundation, endpoint), this.#foundation)
    this.#connections.set(key, connection)
    return connection
  }
}
