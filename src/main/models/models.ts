import type { EmbeddingModel } from '@shared/contract/knowledge'
import type { modelContract } from '@shared/contract/models'
import type { Identity } from '@shared/identity'
import type { Routes } from '../dispatch'
import type { Middleware } from '../tools/middleware'
import { backgroundCache } from './background-cache'
import { Clients, type ModelFoundation } from './clients'
import { embedderOf, type Embedder } from './embedder'
import type { ModelChoice, ModelClient } from './model-client'
import { modelRoutes } from './routes'
import { createLedger } from './usage/ledger'

export interface Models {
  /** Undefined when no model is set up. Throws a `Problem` for one that is gone or that the policy forbids. */
  client(choice: ModelChoice): Promise<ModelClient | undefined>
  readonly embedder: (model: EmbeddingModel, identity: Identity) => Promise<Embedder>
  readonly middleware: Middleware[]
  readonly routes: Routes<typeof modelContract>
  close(): Promise<void>
}

export function createModels(foundation: ModelFoundation): Models {
  // Before any message is stored, since a person may paste the key into one.
  foundation.secrets.conceal(foundation.host.env.OPENAI_API_KEY?.trim() ?? '')
  const clients = new Clients(foundation)
  const ledger = createLedger(foundation)
  const closing = new AbortController()
  // A set-up that cannot be warmed is reported when it is first used.
  const warming = foundation.host.hasWindow ? clients.warm(closing.signal).catch(() => undefined) : undefined

  return {
    client: (choice) => clients.choose(choice),
    embedder: async ({ baseUrl, name }, identity) =>
      embedderOf(await clients.embeddingEndpoint(baseUrl), name, ledger.embeddingMeter(identity)),
    middleware: [backgroundCache(), ledger.middleware],
    routes: { ...modelRoutes(foundation, clients, closing.signal), ...ledger.routes },
    async close() {
      closing.abort()
      await warming
    },
  }
}
