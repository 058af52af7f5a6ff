import type { Endpoint, Model, ModelOverview } from '@shared/contract/models'

export interface Choice {
  readonly model: Model
  readonly endpoint: Endpoint
  readonly host: string
}

export function choicesOf({ endpoints, models }: ModelOverview): Choice[] {
  return endpoints.flatMap((endpoint) =>
    models
      .filter((model) => model.endpointId === endpoint.id)
      .map((model) => ({ model, endpoint, host: new URL(endpoint.baseUrl).host })),
  )
}
