import type { Endpoint, ModelSettings } from '@shared/contract/models'
import { sha256 } from '../hash'
import type { StoredEndpoint } from '../store/models'

/** An endpoint as it is in effect. It tells where its key is, and never holds it. */
export interface EndpointInEffect extends StoredEndpoint {
  readonly source: Endpoint['source']
  readonly keyFromEnvironment: boolean
}

/** One model at one endpoint. */
export interface Target {
  readonly endpoint: EndpointInEffect
  readonly model: ModelSettings
}

/** Behind a gateway each model may be another company's, so the model's name is part of it. */
export function originOf({ endpoint, model }: Target): string {
  return sha256(`${endpoint.api} ${endpoint.baseUrl} ${model.name}`).slice(0, 16)
}
