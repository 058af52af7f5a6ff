import {
  endpointSettingsSchema,
  type EndpointDraft,
  type ModelSettings,
  type TestResult,
} from '@shared/contract/models'
import type { Identity } from '@shared/identity'
import { baseUrlOf } from '@shared/models/address'
import { phrase } from '@shared/phrase'
import { isProblem } from '@shared/problem'
import { Client } from './client'
import type { ModelFoundation } from './clients'
import { Connection } from './connection'
import { modelsListedIn } from './discovery'
import { cleanKey, readKey } from './keys'
import { requireAllowed, type LineUp } from './line-up'
import type { ToolOffer } from './model-client'
import type { EndpointInEffect } from './target'

const testTool: ToolOffer = {
  name: 'confirm_connection',
  description: 'Confirms that the connection works.',
  parameters: { type: 'object', properties: { word: { type: 'string' } }, required: ['word'] },
}

const noCallMade = phrase(
  '模型有回复，但没有调用测试工具，可能无法替你办事。请换一个支持工具调用的模型。',
  'The model answered but did not call the test tool, so it may be unable to do work for you. Choose a model that calls tools.',
)

/** An endpoint as it stands in the form, tried without being saved. */
export class Trial {
  readonly #endpoint: EndpointInEffect
  readonly #connection: Connection

  constructor(foundation: ModelFoundation, { endpoints }: LineUp, draft: EndpointDraft) {
    const baseUrl =
      endpoints.find(({ baseUrl }) => baseUrl === draft.baseUrl)?.baseUrl ?? baseUrlOf(draft.baseUrl)
    requireAllowed(foundation.policy, baseUrl)
    const typed = draft.key === undefined ? undefined : cleanKey(draft.key)
    if (typed) foundation.secrets.conceal(typed)
    const saved = typed === undefined ? endpoints.find(({ id }) => id === draft.id) : undefined
    const keyHolder = saved?.baseUrl === baseUrl ? saved : undefined

    this.#endpoint = {
      id: '',
      source: 'stored',
      revision: 0,
      hasKey: false,
      keyFromEnvironment: false,
      ...keyHolder,
      ...endpointSettingsSchema.parse({ ...draft, baseUrl }),
    }
    const key = async (): Promise<string | undefined> => typed ?? readKey(foundation, this.#endpoint)
    this.#connection = new Connection(this.#endpoint, key, foundation)
  }

  async discover(signal: AbortSignal): Promise<ModelSettings[]> {
    try {
      return modelsListedIn(await this.#connection.list(signal))
    } catch (error) {
      throw this.#connection.explain(error, '')
    }
  }

  async test(model: ModelSettings, identity: Identity, signal: AbortSignal): Promise<TestResult> {
    const client = new Client({
      fingerprint: '',
      target: { endpoint: this.#endpoint, model },
      connection: this.#connection,
      lessons: { corrections: async () => [], remember: async () => undefined, warn: () => undefined },
    })
    const started = performance.now()
    const toolTrouble = await client
      .complete({
        identity,
        signal,
        system: 'This is a connection test.',
        messages: [{ role: 'user', text: `Call ${testTool.name} with the word "ready".`, images: [] }],
        tools: [testTool],
      })
      .then(
        ({ calls }) => (!model.tools || calls.some(({ name }) => name === testTool.name) ? null : noCallMade),
        (error: unknown) => (isProblem(error, 'model_no_tools') ? error.phrase : Promise.reject(error)),
      )
    return { toolTrouble, milliseconds: Math.round(performance.now() - started) }
  }
}
