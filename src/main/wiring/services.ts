import type { Identity } from '@shared/identity'
import { createAccounts, type Accounts } from '../backend/accounts'
import { createNews } from '../backend/news/news'
import { demoServer } from '../demo/demo-server'
import { scriptedTour } from '../demo/tour'
import type { ModelChoice, ModelClient } from '../models/model-client'
import { createModels, type Models } from '../models/models'
import { noModel } from '../turn/no-model'
import type { Overrides } from './overrides'
import type { Stage } from './stage'
import type { Storage } from './storage'

export interface Services extends Stage {
  readonly accounts: Accounts
  readonly news: ReturnType<typeof createNews>
  readonly models: Models
  modelFor(identity: Identity, choice: ModelChoice): Promise<ModelClient>
}

/** The backend and the models, and what stands in for each in the demo. */
export function connectServices({ foundation }: Storage, overrides: Overrides): Services {
  const demo = demoServer(foundation.db)
  const accounts = createAccounts(foundation, demo.start)
  const news = createNews(foundation, accounts)
  const models = overrides.models ?? createModels(foundation)
  const tour = scriptedTour(noModel)
  return {
    accounts,
    news,
    models,
    modelFor: async (identity, choice) =>
      (await models.client(choice)) ?? (identity.kind === 'demo' ? tour : noModel),
    toClose: [news, models, accounts, demo],
  }
}
