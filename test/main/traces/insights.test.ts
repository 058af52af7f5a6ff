import { expect, onTestFinished, test, vi } from 'vitest'
import { startOfDay } from '@main/calendar'
import { percentiles } from '@main/traces/insights'
import { startApp } from '../../support/app'
import { startModelServer } from '../../support/model-server'
import { withDatabase } from '../audit/support'
import { notice, startCollector, traceOf } from './support'

test('percentiles are by nearest rank, and leave out what was not measured', () => {
  expect(percentiles(Array.from({ length: 200 }, (_, place) => 200 - place))).toEqual({ p50: 100, p99: 198 })
  expect(percentiles([null, 9])).toEqual({ p50: 9, p99: 9 })
  expect(percentiles([null])).toBeNull()
})

test('the figures add up by day, by agent and by model', async () => {
  const app = await startApp()
  const resources = ['tool:create_notice', 'tool:search_posts']
  app.model.queue({
    calls: [['search_posts'], ['no_such', { a: 1 }], ['no_such', { a: 2 }], ['create_notice']],
  })
  await app.ask('look', { resources })
  app.model.queue({ calls: [notice] })
  await app.approve((await app.ask('post', { resources })).pending)
  app.model.queue({ calls: [notice] })
  await app.reject((await app.ask('post', { resources })).pending)
  await app.call('get_current_time')

  const byModel = {
    inputTokens: 600,
    outputTokens: 60,
    turns: 3,
    steps: 6,
    callsDone: 2,
    callsFailed: 3,
    accepted: 1,
    refused: 1,
  }
  const all = { ...byModel, callsDone: 3, latencyMs: { p50: expect.any(Number), p99: expect.any(Number) } }
  const direct = { key: '', steps: 0, callsDone: 1, latencyMs: null }
  const summary = (by) => app.api('insights.summary', { days: 2, by })

  expect(await summary('day')).toMatchObject({
    total: all,
    groups: [{ steps: 0 }, all],
    errors: [
      { tool: 'no_such', count: 2, problem: { code: 'unknown_tool' } },
      { tool: 'create_notice', count: 1 },
    ],
  })
  expect((await summary('agent')).groups).toMatchObject([{ key: 'z', ...byModel }, direct])
  expect((await summary('model')).groups).toMatchObject([{ key: 'test-model', ...byModel }, direct])
})

test('a day ends at this computer’s midnight, and a turn across it counts once in the total', async () => {
  vi.stubEnv('TZ', 'Asia/Kathmandu')
  onTestFinished(vi.unstubAllEnvs)
  const first = await startApp()
  first.model.queue({ calls: [['search_posts']] })
  await first.ask('look', { resources: ['tool:search_posts'] })
  const app = await first.restart()
  const midnight = startOfDay(0)
  await withDatabase(app.dataFolder, (db) =>
    db.script(`UPDATE trace_steps SET started_at = ${midnight}, ended_at = ${midnight + 700};
      UPDATE trace_steps SET started_at = ${midnight - 1}, ended_at = ${midnight + 299}
      WHERE message_id IN (SELECT message_id FROM calls);
      UPDATE trace_calls SET started_at = ${midnight - 1}`),
  )

  expect(await app.api('insights.summary', { days: 2, by: 'day' })).toMatchObject({
    total: { turns: 1, steps: 2, latencyMs: { p50: 300, p99: 700 } },
    groups: [
      { turns: 1, steps: 1, callsDone: 1, latencyMs: { p50: 300 } },
      { turns: 1, steps: 1, callsDone: 0, latencyMs: { p50: 700 } },
    ],
  })
})

test('cost and cache hits reach the insights, the trace and the collector', async () => {
  const [model, collector] = [await startModelServer(), await startCollector()]
  onTestFinished(model.close)
  async function withCacheHits(url, init) {
    const response = await fetch(url, init)
    const text = (await response.text()).replace('"usage":{', '$&"prompt_cache_hit_tokens":80,')
    return new Response(text, response)
  }
  const policy = { telemetry: { endpoint: collector.endpoint } }
  const app = await startApp({ model: null, fetch: withCacheHits, policy })
  const endpoint = { name: 'Priced', provider: 'custom', baseUrl: model.env.OPENAI_BASE_URL }
  const { id: endpointId } = await app.api('models.saveEndpoint', endpoint)
  const prices = { inputPrice: 2000, cachedPrice: 500, outputPrice: 8000 }
  await app.api('models.saveModel', { endpointId, name: 'priced', contextWindow: 32_000, ...prices })

  const usage = { cachedTokens: 80, cost: expect.closeTo(0.16, 10) }
  expect((await traceOf(app, await app.ask('hello'))).spans[0].usage).toMatchObject(usage)
  expect((await app.api('insights.summary', { days: 2, by: 'model' })).groups).toMatchObject([usage])
  await app.close()
  for (const name of ['deskhand.cost', 'usage.cache_read.input_tokens'])
    expect(collector.text('/v1/metrics')).toContain(name)
})
