import { randomUUID } from 'node:crypto'
import { endpointSettingsSchema, type Endpoint, type modelContract } from '@shared/contract/models'
import { baseUrlOf } from '@shared/models/address'
import { Problem } from '@shared/problem'
import type { Routes } from '../dispatch'
import { deleteEndpoint, deleteModel, saveEndpoint, saveModel } from '../store/models'
import { modelMissing, type Clients, type ModelFoundation } from './clients'
import { cleanKey, readKey, secretName } from './keys'
import { environmentId, isAllowed, policyId, requireAllowed, targetOf } from './line-up'
import { originOf, type EndpointInEffect } from './target'
import { Trial } from './trial'

type ModelRoutes = Pick<Routes<typeof modelContract>, Extract<keyof typeof modelContract, `models.${string}`>>

export function modelRoutes(
  foundation: ModelFoundation,
  clients: Clients,
  closing: AbortSignal,
): ModelRoutes {
  const { db, events, policy, secrets } = foundation
  const missing = (): Problem => new Problem('model_missing', modelMissing)

  async function keyState(endpoint: EndpointInEffect): Promise<Endpoint['key']> {
    if (endpoint.keyFromEnvironment) return 'environment'
    if (!endpoint.hasKey) return 'none'
    return (await readKey(foundation, endpoint)) ? 'saved' : 'lost'
  }

  return {
    async 'models.overview'() {
      const all = await clients.lineUp()
      const endpoints = all.endpoints.map(async (endpoint) => ({
        ...endpoint,
        key: await keyState(endpoint),
        allowed: isAllowed(policy, endpoint.baseUrl),
      }))
      const models = all.models.map(async (model) => {
        const target = targetOf(all, model.id)
        return { ...model, notices: target ? await clients.lessons.notices(originOf(target)) : [] }
      })
      return { endpoints: await Promise.all(endpoints), models: await Promise.all(models), roles: all.roles }
    },

    async 'models.saveEndpoint'(draft) {
      const earlier = (await clients.lineUp()).endpoints.find(({ id }) => id === draft.id)
      if (draft.id && (!earlier || earlier.id === environmentId)) throw missing()
      const id = draft.id ?? randomUUID()
      const baseUrl = draft.baseUrl === earlier?.baseUrl ? draft.baseUrl : baseUrlOf(draft.baseUrl)
      const settings = endpointSettingsSchema.parse(id === policyId ? earlier : { ...draft, baseUrl })
      requireAllowed(policy, settings.baseUrl)

      const key = cleanKey(draft.key ?? '')
      const keepsKey =
        draft.key === undefined && earlier?.hasKey === true && earlier.baseUrl === settings.baseUrl
      if (key) await secrets.set(secretName(id), settings.baseUrl, key)
      else if (earlier?.hasKey && !keepsKey) await secrets.delete(secretName(id))
      await saveEndpoint(db, id, settings, key !== '' || keepsKey)
      events.changed('models')
      return { id }
    },

    async 'models.deleteEndpoint'({ id }) {
      await secrets.delete(secretName(id))
      await deleteEndpoint(db, id)
      events.changed('models')
    },

    async 'models.saveModel'({ id = randomUUID(), ...model }) {
      const { endpoints, models } = await clients.lineUp()
      const endpoint = endpoints.find((candidate) => candidate.id === model.endpointId)
      if (endpoint?.source !== 'stored' || id === policyId || id === environmentId) throw missing()
      await saveModel(db, { id, ...model })
      await clients.roles.update((roles) =>
        models.some((other) => other.id === roles.main) ? roles : { ...roles, main: id },
      )
      // Saving is also how a person has a model tried afresh, as after its server was upgraded.
      await clients.lessons.forget(originOf({ endpoint, model }))
      clients.reset()
      events.changed('models')
      return { id }
    },

    async 'models.deleteModel'({ id }) {
      await deleteModel(db, id)
      events.changed('models')
    },

    async 'models.setRoles'(change) {
      const all = await clients.lineUp()
      if (Object.values(change).some((id) => id && !targetOf(all, id))) throw missing()
      await clients.roles.update((roles) => ({ ...roles, ...change }))
      events.changed('models')
    },

    async 'models.discover'({ endpoint }) {
      return new Trial(foundation, await clients.lineUp(), endpoint).discover(closing)
    },

    async 'models.test'({ endpoint, model }, identity) {
      return new Trial(foundation, await clients.lineUp(), endpoint).test(model, identity, closing)
    },
  }
}
