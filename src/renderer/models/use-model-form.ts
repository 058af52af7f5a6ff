import { useRef, useState } from 'react'
import {
  endpointSettingsSchema,
  modelSettingsSchema,
  type Endpoint,
  type EndpointDraft,
  type Model,
  type ModelSettings,
  type TestResult,
} from '@shared/contract/models'
import { apiPaths, baseUrlOf } from '@shared/models/address'
import { providers, type ProviderKey } from '@shared/models/providers'
import { request, useAction, type Action } from '../core'

export interface ModelForm {
  readonly endpoint: EndpointDraft
  readonly model: ModelSettings
  /** The address as it will be used; undefined while what was typed is not one. */
  readonly baseUrl: string | undefined
  readonly result: TestResult | undefined
  readonly test: Action<[thenSave: boolean]>
  readonly save: Action<[]>
  changeEndpoint(change: Partial<EndpointDraft>): void
  changeModel(change: Partial<ModelSettings>): void
  chooseProvider(provider: ProviderKey): void
}

const blankModel: ModelSettings = { ...modelSettingsSchema.parse({ name: '-' }), name: '' }

function preset(provider: ProviderKey): EndpointDraft {
  const { baseUrl, api, kind } = providers[provider]
  return endpointSettingsSchema.parse({ provider, baseUrl, api, companyOwned: kind === 'local' })
}

function draftOf({ key: _key, ...saved }: Endpoint): EndpointDraft {
  // A bare host would be given /v1, so one that needs none is shown with its route.
  const bare = new URL(saved.baseUrl).pathname === '/'
  return { ...saved, baseUrl: saved.baseUrl + (bare ? apiPaths[saved.api] : '') }
}

function tryBaseUrl(typed: string): string | undefined {
  try {
    return baseUrlOf(typed)
  } catch {
    return undefined
  }
}

export function useModelForm(saved: { endpoint?: Endpoint; model?: Model }, onDone: () => void): ModelForm {
  const [endpoint, setEndpoint] = useState(saved.endpoint ? draftOf(saved.endpoint) : preset('custom'))
  const [model, setModel] = useState<ModelSettings>(saved.model ?? blankModel)
  const [result, setResult] = useState<TestResult>()
  // Kept, so that a second try after a refused model does not save the endpoint twice.
  const endpointId = useRef(saved.endpoint?.id)

  const save = useAction(async () => {
    const { id } = await request('models.saveEndpoint', { ...endpoint, id: endpointId.current })
    endpointId.current = id
    if (saved.endpoint?.source !== 'policy') {
      await request('models.saveModel', { ...model, id: saved.model?.id, endpointId: id })
    }
    onDone()
  })

  const test = useAction(async (thenSave: boolean) => {
    setResult(undefined)
    const outcome = await request('models.test', { endpoint, model })
    if (thenSave && !outcome.toolTrouble) await save.run()
    else setResult(outcome)
  })

  function forgetOutcome(): void {
    setResult(undefined)
    test.clear()
    save.clear()
  }

  return {
    endpoint,
    model,
    baseUrl: tryBaseUrl(endpoint.baseUrl),
    result,
    test,
    save,
    changeEndpoint(change) {
      setEndpoint((draft) => ({ ...draft, ...change }))
      forgetOutcome()
    },
    changeModel(change) {
      setModel((draft) => ({ ...draft, ...change }))
      forgetOutcome()
    },
    chooseProvider(provider) {
      // What was typed as one provider's key must not be tried at another's address.
      setEndpoint({ ...preset(provider), id: endpoint.id })
      forgetOutcome()
    },
  }
}
