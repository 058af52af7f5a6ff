import { afterEach, expect, test, vi } from 'vitest'
import { completeThrough } from '@main/tools/middleware'
import { failureOf, finish, main, say, stream, used, user, withModel } from './harness'

const colleague = { id: 'colleague', kind: 'backend' }
const spending = (input, output = 0, more) => stream(say('ok'), finish(), used(input, output, more))
const summary = (part) => part.api('usage.summary', {})

async function run(part, { request, ...more } = {}) {
  return completeThrough(part.models.middleware, {
    request: part.request(request),
    model: await part.models.client(main),
    agentKey: 'z',
    conversationId: 'c1',
    turnId: 't1',
    parentCallId: null,
    purpose: 'step',
    ...more,
  })
}

afterEach(() => void vi.useRealTimers())

test('tokens and cost add up by day, agent, model and turn, for one identity only', async () => {
  const part = await withModel({}, { inputPrice: 2, cachedPrice: 0.5, outputPrice: 8 })
  part.queue(spending(1000, 100, { prompt_cache_hit_tokens: 800 }), spending(500))
  expect((await run(part)).usage.cost).toBeCloseTo(0.0016, 10)
  await run(part, { agentKey: 'hr', turnId: 't2' })

  const { byDay, byAgent, byModel } = await summary(part)
  expect(byDay).toMatchObject([
    { requests: 2, inputTokens: 1500, cachedTokens: 800, cost: expect.closeTo(0.0026, 10) },
  ])
  expect([...byAgent, ...byModel].map(({ key }) => key)).toEqual(['hr', 'z', 'm1'])
  expect(await part.db.all('SELECT turn_id FROM usage ORDER BY 1')).toEqual([
    { turn_id: 't1' },
    { turn_id: 't2' },
  ])
  expect((await part.apiAs(colleague)('usage.summary', {})).byDay).toEqual([])
})

test('S8 usage that never comes is estimated, and marked so', async () => {
  const part = await withModel()
  const { usage } = await run(part, { request: { messages: [user('word '.repeat(1000))] } })
  expect(usage).toMatchObject({ estimated: true, cost: null, inputTokens: expect.closeTo(1000, -2.5) })
  expect((await summary(part)).byDay[0].estimated).toBe(true)
})

test('a reply that broke off is counted', async () => {
  const part = await withModel()
  part.queue(stream(say('Part of it')))
  await failureOf(run(part))
  expect((await summary(part)).byDay).toMatchObject([{ requests: 1, estimated: true }])
})

test('the quota warns at 80%, refuses at 100% before sending, and starts again the next day', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2027, 0, 4, 23, 59) })
  const part = await withModel()
  await part.api('usage.setQuota', { tokens: 1000 })
  part.queue(spending(799), spending(1), spending(200))
  await run(part)
  await run(part)
  expect(part.notes).toEqual([])
  await run(part)
  expect(part.notes).toEqual(["80% of today's token quota is used"])
  await expect(run(part)).rejects.toMatchObject({ code: 'quota_spent' })
  expect(part.sent).toHaveLength(3)

  expect((await run(part, { request: { identity: colleague } })).text).toBe('ok')
  vi.setSystemTime(new Date(2027, 0, 5, 0, 1))
  expect((await run(part)).text).toBe('ok')
})

test('a quota that is set in mid-turn holds from the next step', async () => {
  const part = await withModel()
  part.queue(spending(100))
  await run(part)
  await part.api('usage.setQuota', { tokens: 100 })
  await expect(run(part)).rejects.toMatchObject({ code: 'quota_spent' })
})

test("a personal quota cannot lift the policy's", async () => {
  const part = await (await withModel()).restart({ policy: { dailyTokenQuota: 100 } })
  await part.api('usage.setQuota', { tokens: 5000 })
  part.queue(spending(100))
  await run(part)
  await expect(run(part)).rejects.toThrow('ask IT')
})

test('only an identical background request of the same identity is answered from the cache', async () => {
  const part = await withModel()
  await run(part, { purpose: 'title' })
  expect(await run(part, { purpose: 'title' })).toMatchObject({ text: 'ok', usage: null })
  expect(part.sent).toHaveLength(1)

  await run(part, { purpose: 'title', request: { identity: colleague } })
  await run(part, { purpose: 'title', request: { messages: [user('other')] } })
  await run(part)
  await run(part)
  expect(part.sent).toHaveLength(5)
})
