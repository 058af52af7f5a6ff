import { describe, expect, test } from 'vitest'
import { memorySecrets } from '@main/secrets/memory'
import { answer, finish, fragment, key, main, refuse, startModels, stream, withModel } from './harness'

const cheap = { modelId: null, tier: 'cheap' }
const overview = (part) => part.api('models.overview', {})

async function whereItGoes(part) {
  await part.ask()
  const { url, headers, body } = part.sent.at(-1)
  return [url.replace('/chat/completions', ''), headers.authorization?.replace('Bearer ', ''), body.model]
}

describe('stored models', () => {
  test('with none there is no client, and the first becomes the main one', async () => {
    const part = await startModels()
    expect(await part.models.client(main)).toBeUndefined()
    await part.add({ baseUrl: ' llm.test/ ' })
    await part.add({}, { name: 'm2' })
    expect(await whereItGoes(part)).toEqual(['https://llm.test/v1', key, 'm1'])
  })

  test('the key is in neither the database nor what the window gets', async () => {
    const part = await withModel()
    const rows = await Promise.all(
      ['model_endpoints', 'models', 'settings'].map((table) => part.db.all(`SELECT * FROM ${table}`)),
    )
    expect(JSON.stringify([rows, await overview(part)])).not.toContain(key)
    expect((await overview(part)).endpoints[0].key).toBe('saved')
  })

  test('the key stays through other changes, and never goes to a changed address', async () => {
    const part = await withModel()
    const moved = { id: part.endpointId, baseUrl: 'https://other.test/v1' }
    await part.api('models.saveEndpoint', {
      id: part.endpointId,
      baseUrl: 'https://llm.test/v1',
      concurrency: 2,
    })
    expect((await whereItGoes(part))[1]).toBe(key)

    await part.api('models.discover', { endpoint: moved })
    await part.api('models.test', { endpoint: moved, model: { name: 'm1' } })
    await part.api('models.saveEndpoint', moved)
    await part.ask()
    const elsewhere = [...part.sent, ...part.fetched].filter(({ url }) => url.includes('other.test'))
    expect(new Set(elsewhere.map(({ headers }) => headers.authorization))).toEqual(new Set([undefined]))
  })

  test('deleting an endpoint deletes its key and its models', async () => {
    const part = await withModel()
    await part.api('models.deleteEndpoint', { id: part.endpointId })
    expect(await part.secrets.get(`model:${part.endpointId}`, 'https://llm.test/v1')).toBeUndefined()
    expect((await overview(part)).models).toEqual([])
  })

  test('a key that was lost with the process is asked for again, and nothing is sent', async () => {
    const part = await (await withModel()).restart({ secrets: memorySecrets() })
    await expect(part.ask()).rejects.toMatchObject({ code: 'model_key_lost' })
    expect((await overview(part)).endpoints[0].key).toBe('lost')
    expect(part.sent).toEqual([])
  })

  test('a client is shared until its set-up changes', async () => {
    const part = await withModel()
    const first = await part.models.client(main)
    expect(await part.models.client({ ...main, modelId: part.id })).toBe(first)
    await part.api('models.saveEndpoint', {
      id: part.endpointId,
      baseUrl: 'https://llm.test/v1',
      key: 'sk-new',
    })
    expect((await part.models.client(main)).fingerprint).not.toBe(first.fingerprint)
  })

  test('no other model steps in for a deleted one', async () => {
    const part = await withModel()
    await part.add({}, { name: 'm2' })
    await part.api('models.deleteModel', { id: part.id })
    await expect(part.ask()).rejects.toMatchObject({ code: 'model_missing' })
    await expect(part.ask({}, part.id)).rejects.toMatchObject({ code: 'model_missing' })
  })

  test('the cheap tier is the main model unless one as private is chosen', async () => {
    const part = await withModel({ companyOwned: true })
    const nameWith = async (endpoint) => {
      await part.api('models.setRoles', { cheap: (await part.add(endpoint, { name: 'small' })).id })
      return (await part.models.client(cheap)).name
    }
    expect((await part.models.client(cheap)).name).toBe('m1')
    expect(await nameWith({ companyOwned: false })).toBe('m1')
    expect(await nameWith({ companyOwned: true })).toBe('small')
  })
})

describe('the environment', () => {
  const address = { OPENAI_BASE_URL: 'https://env.test/v1/' }
  const envKey = { OPENAI_API_KEY: 'sk-from-env' }
  const name = { DESKHAND_MODEL: 'e1' }

  test.each([
    [{ ...address, ...envKey, ...name }, ['https://env.test/v1', 'sk-from-env', 'e1']],
    [address, ['https://env.test/v1', undefined, 'm1']],
    [envKey, ['https://llm.test/v1', 'sk-from-env', 'm1']],
    [name, ['https://llm.test/v1', key, 'e1']],
    [{ OPENAI_BASE_URL: '', OPENAI_API_KEY: '', DESKHAND_MODEL: '' }, ['https://llm.test/v1', key, 'm1']],
  ])('%j overrides the stored setting', async (env, expected) => {
    expect(await whereItGoes(await (await withModel()).restart({ env }))).toEqual(expected)
  })

  test("a key for OpenAI in the shell is not sent to another vendor's preset", async () => {
    const part = await (await withModel({ provider: 'deepseek' })).restart({ env: envKey })
    expect((await whereItGoes(part))[1]).toBe(key)
  })

  test('a key alone sets up nothing, and an address alone asks for the name', async () => {
    expect(await (await startModels({ env: envKey })).models.client(main)).toBeUndefined()
    await expect((await startModels({ env: address })).ask()).rejects.toThrow('DESKHAND_MODEL')
  })

  test('a wrong key from it is named as such, and not shown', async () => {
    const part = await startModels({ env: { ...address, ...envKey, ...name } })
    part.queue(refuse(401, 'Bad key sk-from-env'))
    await expect(part.ask()).rejects.toThrow(/Check OPENAI_API_KEY\. \(HTTP 401: Bad key \[redacted\]\)/)
  })

  test("it does not override the policy's model, whose key the person may enter", async () => {
    const policy = { model: { baseUrl: 'https://it.test/v1', name: 'p1', companyOwned: true } }
    const part = await startModels({ policy, env: { ...address, ...envKey, ...name } })
    expect(await whereItGoes(part)).toEqual(['https://it.test/v1', undefined, 'p1'])
    await part.api('models.saveEndpoint', { id: 'policy', baseUrl: 'https://other.test/v1', key })
    expect(await whereItGoes(part)).toEqual(['https://it.test/v1', key, 'p1'])
    expect((await part.models.client(main)).companyOwned).toBe(true)
  })

  test('nothing goes to an address that the policy does not allow, wherever it was named', async () => {
    const policy = { allowedModelEndpoints: ['https://it.test/v1'] }
    const before = await withModel()
    const stored = await before.restart({ policy, hasWindow: true })
    const named = await before.restart({ policy, env: address })
    const endpoint = { baseUrl: 'https://it.test/v1/../v2' }
    const attempts = await Promise.allSettled([
      stored.ask(),
      named.ask(),
      stored.add(endpoint),
      stored.api('models.discover', { endpoint }),
      stored.api('models.test', { endpoint, model: { name: 'm1' } }),
    ])
    expect(attempts.map(({ reason }) => reason?.code)).toEqual(Array(5).fill('model_not_allowed'))
    expect([stored, named].flatMap(({ sent, fetched }) => [...sent, ...fetched])).toEqual([])
  })
})

describe('trying an endpoint', () => {
  const draft = { endpoint: { baseUrl: 'https://llm.test/v1', key }, model: { name: 'm1' } }

  test('Q10 the connection test asks for a tool call, and saves nothing', async () => {
    const part = await startModels()
    const trouble = async () => (await part.api('models.test', draft)).toolTrouble?.en
    part.queue(
      stream(fragment(0, 'a', 'confirm_connection', '{}'), finish()),
      refuse(400, 'm1 does not support tools'),
    )
    expect(await trouble()).toBeUndefined()
    expect(await trouble()).toContain('--enable-auto-tool-choice')
    expect(await trouble()).toContain('did not call')
    expect((await overview(part)).endpoints).toEqual([])
  })

  test('Volcengine’s list gives its limits, and a model that is shut down is left out', async () => {
    const part = await startModels()
    const data = [
      { id: 'old', status: 'Shutdown' },
      { id: 'video', modalities: { output_modalities: ['video'] } },
      {
        id: 'doubao',
        token_limits: { context_window: 32768, max_input_token_length: 28672 },
        modalities: { input_modalities: ['text'], output_modalities: ['text'] },
        features: { tools: { function_calling: false } },
      },
    ]
    part.list = answer(200, { data })
    expect(await part.api('models.discover', draft)).toMatchObject([
      { name: 'doubao', contextWindow: 28672, vision: false, tools: false },
    ])
  })

  test('the list brings what the server tells of each chat model', async () => {
    const part = await startModels()
    part.list = answer(200, {
      data: [
        { id: 'models/c' },
        { id: 'b', max_model_len: 32768 },
        { id: 'text-embedding-3' },
        null,
        {
          id: 'a',
          context_length: 200000,
          pricing: { prompt: '0.000003', completion: '-1' },
          supported_parameters: [],
          architecture: { input_modalities: ['text'] },
        },
      ],
    })
    expect(await part.api('models.discover', draft)).toMatchObject([
      { name: 'a', contextWindow: 200000, inputPrice: 3, outputPrice: null, tools: false, vision: false },
      { name: 'b', contextWindow: 32768, tools: true },
      { name: 'c', contextWindow: null },
    ])
    part.list = answer(200, '<html></html>')
    await expect(part.api('models.discover', draft)).rejects.toMatchObject({ code: 'model_wrong_address' })
  })
})
