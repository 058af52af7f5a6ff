import { once } from 'node:events'
import { createServer } from 'node:http'
import { expect, onTestFinished, test, vi } from 'vitest'
import { startApp } from '../../support/app'
import { startWithBackend } from '../../support/company'
import { playing } from './scripts'
import { casesFile, disableClerk, disablingClerk, evaluate } from './support'

vi.setConfig({ testTimeout: 60_000 })

const files = [casesFile(disableClerk)]
const resultsOf = ({ cases }) => cases[0].attempts.map((all) => all.map(({ result }) => result))

test('each repeat has a fresh company, and the person’s backend and data see none of it', async () => {
  const { app, wire, server } = await startWithBackend({ hasWindow: false })
  app.model.otherwise = playing(disablingClerk)
  wire.sent.length = 0

  const evaluation = await evaluate(app, { files, repeats: 2 })
  expect(evaluation).toMatchObject({ status: 'done', progress: { done: 2, total: 2 } })
  expect(evaluation.variants).toMatchObject([
    { label: 'test-model · z v1', score: { passRate: 1, steps: 2, inputTokens: 200, outputTokens: 20 } },
  ])
  expect(wire.sent.filter(({ url }) => url.startsWith(`${server.url}/`))).toEqual([])
  expect(await app.api('conversation.list', {})).toEqual([])
  expect(app.events.filter(({ type }) => type !== 'changed')).toEqual([])
})

test('the person’s own demo company, and their pending approvals, stay as they were', async () => {
  const app = await startApp()
  const { pending } = await app.call('disable_user', { user_id: '4' })
  app.model.otherwise = playing(disablingClerk)
  expect(resultsOf(await evaluate(app, { files }))).toEqual([['passed']])
  expect((await app.api('approval.get', { id: pending[0].id })).status).toBe('pending')
  expect((await app.call('get_user', { user_id: '4' })).answer).toContain('"status":"enabled"')
})

test('tokens count against the person’s quota, which ends the evaluation once it is spent', async () => {
  const app = await startApp({ demo: false, policy: { dailyTokenQuota: 200 } })
  app.model.otherwise = playing(disablingClerk)
  const evaluation = await evaluate(app, { files, repeats: 10 })
  expect(resultsOf(evaluation)).toEqual([['passed', 'error', 'error', 'error']])
  expect([evaluation.status, evaluation.problem.message.en]).toEqual([
    'failed',
    expect.stringContaining('quota is used up'),
  ])
  expect(app.model.requests).toHaveLength(2)
  expect((await app.api('usage.quota', {})).usedToday).toBe(220)
})

test('the policy holds for tools and for models', async () => {
  const app = await startApp({ policy: { deniedTools: ['disable_*'] } })
  app.model.otherwise = playing(disablingClerk)
  expect(resultsOf(await evaluate(app, { files }))).toEqual([['failed']])
  expect(app.model.offered()).not.toContain('disable_user')

  const barred = await startApp({ policy: { allowedModelEndpoints: ['https://models.example.com'] } })
  await expect(evaluate(barred, { files })).rejects.toThrow(/policy/)
  expect(barred.model.requests).toEqual([])
})

test('a policy’s backend and collector hear nothing of an evaluation', async () => {
  const heard = []
  const server = createServer((request, response) => {
    heard.push(request.url)
    response.end()
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server[Symbol.asyncDispose]())
  const url = `http://127.0.0.1:${server.address().port}`

  const app = await startApp({ demo: false, policy: { backend: { url }, telemetry: { endpoint: url } } })
  app.model.otherwise = playing(disablingClerk)
  expect(resultsOf(await evaluate(app, { files }))).toEqual([['passed']])
  expect(heard).toEqual([])
})

test('with no model it refuses, and the scripted tour does not stand in', async () => {
  await expect(evaluate(await startApp({ model: null }), { files })).rejects.toMatchObject({
    code: 'no_model',
  })
})

test('two prompt versions are compared, and the one in use stays in use', async () => {
  const app = await startApp()
  const [agent] = (await app.api('library.list', {})).agents
  await app.api('agent.save', { agent: { ...agent, prompt: 'Be idle.' } })
  app.model.otherwise = (body) =>
    playing(body.messages[0].content.includes('Be idle.') ? [] : disablingClerk)(body)
  const variantsOf = (...versions) => versions.map((version) => ({ prompt: { agentKey: 'z', version } }))

  const evaluation = await evaluate(app, { files, variants: variantsOf(1, 2) })
  expect(evaluation.variants.map(({ label, score }) => [label, score.passRate])).toEqual([
    ['test-model · z v1', 1],
    ['test-model · z v2', 0],
  ])
  expect(resultsOf(await evaluate(app, { files }))).toEqual([['failed']])
  await expect(evaluate(app, { files, variants: variantsOf(9) })).rejects.toThrow('only these versions: 2, 1')
})

test('two models are compared', async () => {
  const app = await startApp()
  const endpoint = await app.api('models.saveEndpoint', { baseUrl: app.model.url })
  const { id } = await app.api('models.saveModel', { endpointId: endpoint.id, name: 'idle' })
  app.model.otherwise = (body) => playing(body.model === 'idle' ? [] : disablingClerk)(body)
  const evaluation = await evaluate(app, { files, variants: [{}, { modelId: id }] })
  expect(resultsOf(evaluation)).toEqual([['passed'], ['failed']])
  expect(evaluation.cases[0].attempts[1][0]).toMatchObject({
    models: ['idle'],
    reasons: [{ en: 'Missing change: user {"user_name":"clerk"} → {"status":"disabled"}' }],
  })
})

test('stopping cuts a model call short and keeps what was played; another identity sees nothing', async () => {
  const app = await startApp()
  app.model.queue('Done.', { text: 'Thinking', hang: true })
  await app.api('eval.start', { files, repeats: 5 })
  await vi.waitUntil(() => app.model.requests.length === 2, 30_000)
  await expect(app.api('eval.start', { files })).rejects.toMatchObject({ code: 'busy' })
  await app.api('eval.stop', {})
  expect(await app.api('eval.latest', {})).toMatchObject({
    status: 'stopped',
    progress: { done: 1, total: 5 },
  })

  await app.api('account.enterDemo', { key: 'demo:000000:hr' })
  expect(await app.api('eval.latest', {})).toBeNull()
})

test.each([
  [{ setup: [{ tool: 'delete_user', arguments: { user_id: '77' } }] }, 'delete_user in its setup failed'],
  [{ use: ['mcp:files'] }, 'no resource mcp:files'],
])('a case that cannot be prepared is named, and not held against the model', async (more, message) => {
  const evaluation = await evaluate(await startApp(), { files: [casesFile({ ...disableClerk, ...more })] })
  expect(evaluation).toMatchObject({ status: 'failed', progress: { done: 0 } })
  expect(evaluation.problem.message.en).toContain(message)
})
