import { expect, onTestFinished, test, vi } from 'vitest'
import { startApp } from '../../support/app'
import { runFlow } from '../flows/support'
import { notice, query, requestsOf, traceOf, wiretap } from './support'

const dayMs = 24 * 60 * 60 * 1000
const outline = ({ spans }) =>
  spans.map(({ kind, name, parentId }) => {
    const parent = spans.find(({ id }) => id === parentId)
    return [parent && `${parent.name} >`, kind, name].filter(Boolean).join(' ')
  })
const count = async (app) =>
  (
    await query(
      app,
      `SELECT (SELECT count(*) FROM trace_steps) + (SELECT count(*) FROM trace_calls)
         + (SELECT count(*) FROM trace_requests) + (SELECT count(*) FROM ratings) AS n`,
    )
  )[0].n

function moveClock(ms) {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + ms, shouldAdvanceTime: true })
  onTestFinished(() => vi.useRealTimers())
}

test('a turn is a tree of steps, calls and experts, with the exact request of each step', async () => {
  const { sent, fetch } = wiretap()
  const app = await startApp({ fetch })
  const { key } = (await app.api('library.list', {})).agents.find(({ tools }) =>
    tools.includes('search_posts'),
  )
  app.model.queue(
    { calls: [['ask_expert', { expert: key, task: '查人' }]] },
    { calls: [['search_posts', {}]] },
    '有这些人',
    '好了 🙂',
  )
  const end = await app.ask('有哪些人？', { resources: [`expert:${key}`] })
  const trace = await traceOf(app, end)

  expect(outline(trace)).toEqual([
    'step',
    `expert ${key}`,
    `${key} > step`,
    `${key} > call search_posts`,
    `${key} > step`,
    'step',
  ])
  expect(trace).toMatchObject({ question: '有哪些人？', answer: '好了 🙂', expired: false })
  expect(trace.spans[0]).toMatchObject({
    model: 'test-model',
    agentKey: 'z',
    promptVersion: 1,
    usage: { inputTokens: 100, outputTokens: 10 },
    firstTokenMs: expect.any(Number),
    calls: [trace.spans[1].id],
  })
  expect(trace.spans[2].agentKey).toBe(key)
  expect(await requestsOf(app, end)).toEqual(sent)
})

test('retries and corrections are listed, and the request is the one that was answered', async () => {
  const { sent, fetch } = wiretap()
  const app = await startApp({ fetch })
  app.model.queue(
    { status: 503, body: {} },
    { status: 400, body: { error: { message: 'unknown stream_options' } } },
  )
  const end = await app.ask('hello')
  expect((await traceOf(app, end)).spans[0].retries).toEqual([
    { model: 'test-model', cause: 'server_error', status: 503 },
    { model: 'test-model', cause: 'refused', status: 400 },
  ])
  expect(await requestsOf(app, end)).toEqual([sent[2]])
})

test('a step that fails keeps its request and its cause, and no secret', async () => {
  const app = await startApp()
  const key = app.model.env.OPENAI_API_KEY
  app.model.queue({ status: 401, body: { error: { message: `Incorrect API key ${key}` } } })
  const end = await app.ask('hello', { attachments: [{ kind: 'text', name: 'a.txt', text: `key: ${key}` }] })
  expect((await traceOf(app, end)).spans).toMatchObject([
    { kind: 'step', problem: { code: expect.any(String) }, retries: [] },
  ])
  expect((await requestsOf(app, end))[0]).toContain('key: [redacted]')
  for (const table of ['trace_steps', 'trace_requests'])
    expect(JSON.stringify(await query(app, `SELECT * FROM ${table}`))).not.toContain(key)
})

test('the wait for an approval is told apart from the work, across a restart', async () => {
  const { sent, fetch } = wiretap()
  let app = await startApp({ fetch })
  app.model.queue({ calls: [notice] })
  const { pending } = await app.ask('发通知', { resources: ['tool:create_notice'] })
  app = await app.restart()
  moveClock(600_000)
  const end = await app.approve(pending)

  const [, call] = (await traceOf(app, end)).spans
  expect(call).toMatchObject({ status: 'done', decision: 'accepted' })
  expect(call.waitedMs).toBeGreaterThanOrEqual(600_000)
  expect(call.endedAt - call.startedAt).toBeLessThan(600_000)
  expect(await requestsOf(app, end)).toEqual(sent)
})

test('a flow’s nodes hold their calls', async () => {
  const app = await startApp()
  const end = await runFlow(app, {
    find: { type: 'tool', tool: 'search_posts', next: 'decide' },
    decide: { type: 'rule', set: { n: '1 + 1' }, next: 'done' },
    done: { type: 'end', message: 'Done' },
  })
  const trace = await traceOf(app, end)
  expect(outline(trace)).toEqual(['node find', 'find > call search_posts', 'node decide', 'node done'])
  expect(trace.flow).toBe('sample')
  expect(JSON.parse(trace.spans[2].output)).toEqual({ n: 2 })
})

test('the reaction is the rating, a retry and what came next', async () => {
  const app = await startApp()
  const first = await app.ask('one')
  const { conversationId } = first
  await app.api('trace.rate', { turnId: first.turn.id, rating: 'bad' })
  const second = await app.ask('one', { conversationId, replaces: first.turn.id })
  await app.ask('thanks', { conversationId })
  expect((await traceOf(app, first)).reaction).toEqual({ rating: 'bad', retried: true, followUp: null })
  expect((await traceOf(app, second)).reaction).toEqual({ rating: null, retried: false, followUp: 'thanks' })
})

test('storage grows in step with the conversation, across restarts and changes of tools', async () => {
  const { sent, fetch } = wiretap()
  let app = await startApp({ fetch })
  const { id: conversationId } = await app.api('conversation.create', { resources: [] })
  const ends = []
  const sizes = []
  for (const resources of [[], ['tool:search_posts'], []]) {
    const [{ version }] = await query(app, 'SELECT version FROM conversations')
    await app.api('conversation.update', { id: conversationId, version, resources })
    for (let turn = 0; turn < 10; turn++)
      ends.push(await app.ask(`${ends.length} ${'word '.repeat(100)}`, { conversationId }))
    app = await app.restart()
    sizes.push((await query(app, 'SELECT total(length(edits)) AS size FROM trace_requests'))[0].size)
  }
  expect(sent[29]).toContain('"0 word')
  expect(sent[19]).toContain('search_posts')
  expect(sizes[2] - sizes[1]).toBeLessThan(10 * 500 * 1.6)
  expect(sizes[2]).toBeLessThan(sent[29].length * 1.5)
  expect(await requestsOf(app, ...ends)).toEqual(sent)
})

test('storage still grows in step once the history is being summarised', async () => {
  const { sent, fetch } = wiretap()
  const app = await startApp({ fetch })
  const { id: conversationId } = await app.api('conversation.create', { resources: [] })
  const [turns, length] = [40, 6000]
  const ends = []
  for (let turn = 0; turn < turns; turn++)
    ends.push(await app.ask(`${turn} ${'word '.repeat(length / 5)}`, { conversationId }))
  expect(sent.at(-1)).not.toContain('"0 word')
  expect(await requestsOf(app, ...ends)).toEqual(sent)
  // A message is stored when sent, again if it outlasts a summary, and once more in the request for one.
  const [{ size }] = await query(app, 'SELECT total(length(edits)) AS size FROM trace_requests')
  expect(size).toBeLessThan(3 * turns * length)
})

test('old traces expire, and a later request that built on them is still whole', async () => {
  const { sent, fetch } = wiretap()
  let app = await startApp({ fetch, demo: false })
  const old = await app.ask('old')
  moveClock(20 * dayMs)
  const recent = await app.ask('recent', { conversationId: old.conversationId })
  app = await app.restart()
  moveClock(20 * dayMs)
  await app.ask('another conversation')

  expect(await requestsOf(app, old, recent)).toEqual([null, sent[1]])
  expect(await traceOf(app, old)).toMatchObject({
    expired: true,
    spans: [{ output: 'Done.', provider: null }],
  })
})

test('traces go with their conversation, and with an erasure', async () => {
  const app = await startApp()
  app.model.queue({ calls: [['get_current_time']] })
  const end = await app.ask('time?')
  await app.api('trace.rate', { turnId: end.turn.id, rating: 'good' })
  await traceOf(app, end)
  expect(await count(app)).toBe(6)
  await query(app, 'DELETE FROM conversations')
  expect(await count(app)).toBe(0)

  await traceOf(app, await app.ask('written'))
  await app.ask('not yet written')
  const [{ id }] = await query(app, 'SELECT identity_id AS id FROM turns')
  await app.api('privacy.erase', { id })
  await app.close()
  expect(await count(app)).toBe(0)
})

test('one identity sees nothing of another’s traces', async () => {
  const demo = await startApp()
  const end = await demo.ask('hello')
  const [step] = (await traceOf(demo, end)).spans
  const local = await demo.restart({ demo: false })
  await expect(traceOf(local, end)).rejects.toMatchObject({ code: 'not_found' })
  await expect(local.api('trace.rate', { turnId: end.turn.id, rating: 'bad' })).rejects.toMatchObject({
    code: 'not_found',
  })
  expect(await local.api('trace.request', { spanId: step.id })).toBeNull()
  expect((await local.api('insights.summary', { days: 7, by: 'model' })).groups).toEqual([])
})
