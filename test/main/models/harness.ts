import { onTestFinished } from 'vitest'
import { dispatch } from '@main/dispatch'
import { EventBus } from '@main/event-bus'
import { createModels } from '@main/models/models'
import { policySchema } from '@main/policy/policy'
import { memorySecrets } from '@main/secrets/memory'
import { openDatabase } from '@main/store/open'
import { createClient } from '@shared/contract/client'
import { localIdentity } from '@shared/identity'

export const key = 'sk-invented-key-0123456789'
export const main = { modelId: null, tier: 'main' }

export const delta = (fields, finish = null) => ({
  choices: [{ index: 0, delta: fields, finish_reason: finish }],
})
export const say = (content) => delta({ content })
export const finish = (reason = 'stop') => delta({}, reason)
export const fragment = (index, id, name, args, more) =>
  delta({ tool_calls: [{ index, id, function: { name, arguments: args }, ...more }] })
export const used = (prompt_tokens, completion_tokens, more) => ({
  choices: [],
  usage: { prompt_tokens, completion_tokens, ...more },
})
export const user = (text, images = []) => ({ role: 'user', text, images })
export const tool = (name, parameters = { type: 'object' }, description = 'A tool.') => ({
  name,
  description,
  parameters,
})

/** A string goes on the wire as it is, and anything else as one event. */
export const eventText = (chunks) =>
  chunks.map((chunk) => (typeof chunk === 'string' ? chunk : `data: ${JSON.stringify(chunk)}\n\n`)).join('')

export const stream =
  (...chunks) =>
  () =>
    new Response(eventText(chunks), { headers: { 'content-type': 'text/event-stream' } })

export const answer = (status, body, headers) => () =>
  new Response(typeof body === 'string' ? body : JSON.stringify(body), { status, headers })

export const refuse = (status, message, more) => answer(status, { error: { message, ...more } })

/** A stream that stays open. `reply.opened` gives a function that sends more. */
export function open(...chunks) {
  let resolve
  const reply = ({ signal }) =>
    new Response(
      new ReadableStream({
        start(controller) {
          const send = (...more) => controller.enqueue(Buffer.from(eventText(more)))
          signal.addEventListener('abort', () => controller.error(signal.reason))
          send(...chunks)
          resolve(Object.assign(send, { end: () => controller.close() }))
        },
      }),
    )
  return Object.assign(reply, { opened: new Promise((settle) => (resolve = settle)) })
}

/** A reply as it would come back from the store, with a result for each call. */
export function answered(reply, result = { text: 'ok', images: [] }) {
  const calls = reply.calls.map((call) => ({ ...call, arguments: JSON.parse(call.arguments), result }))
  return JSON.parse(JSON.stringify({ ...reply, role: 'assistant', calls }))
}

/** The models part on a database in memory, with a `fetch` that plays queued replies and opens no socket. */
export async function startModels({ env = {}, policy = {}, hasWindow = false, ...shared } = {}) {
  const db = shared.db ?? (await openDatabase(null))
  const secrets = shared.secrets ?? memorySecrets()
  const replies = []
  const part = {
    db,
    secrets,
    /** Each POST, and each GET. */
    sent: [],
    fetched: [],
    list: answer(200, { data: [] }),
    delivered: { text: '', reasoning: '' },
    notes: [],
    queue: (...more) => void replies.push(...more),
  }
  async function fakeFetch(url, init) {
    const request = { url, headers: Object.fromEntries(init.headers), raw: init.body, signal: init.signal }
    if (init.method === 'GET') return part.fetched.push(request) && part.list(request)
    part.sent.push({ ...request, body: JSON.parse(init.body) })
    return (replies.shift() ?? stream(say('ok'), finish()))(request)
  }
  const models = createModels({
    db,
    secrets,
    events: new EventBus(),
    fetch: shared.fetch ?? fakeFetch,
    policy: policySchema.parse(policy),
    host: { dataFolder: '', demo: false, hasWindow, env },
  })
  onTestFinished(async () => {
    await models.close()
    if (!shared.db) await db.close()
  })

  const apiAs = (identity) =>
    createClient({ invoke: (route, input) => dispatch(models.routes, async () => identity, route, input) })
  const api = apiAs(localIdentity)
  const request = (more) => ({
    identity: localIdentity,
    system: 'Be brief.',
    messages: [user('hi')],
    tools: [],
    signal: new AbortController().signal,
    onDelta: (kind, text) => (part.delivered[kind] += text),
    onProgress: (note) => part.notes.push(note.en),
    ...more,
  })
  return Object.assign(part, {
    models,
    api,
    apiAs,
    request,
    async add(endpoint, model) {
      const { id: endpointId } = await api('models.saveEndpoint', {
        baseUrl: 'https://llm.test/v1',
        key,
        ...endpoint,
      })
      return { endpointId, ...(await api('models.saveModel', { endpointId, name: 'm1', ...model })) }
    },
    ask: async (more, modelId = null) => (await models.client({ ...main, modelId })).complete(request(more)),
    restart: (more) => startModels({ env, policy, db, secrets, ...more }),
  })
}

/** With one model set up. */
export async function withModel(endpoint, model) {
  const part = await startModels()
  return Object.assign(part, await part.add(endpoint, model))
}

export async function replyTo(...chunks) {
  const part = await withModel()
  part.queue(stream(...chunks))
  return part.ask()
}

export const failureOf = (promise) =>
  promise.then(
    () => Promise.reject(new Error('Expected a failure')),
    (error) => error,
  )
