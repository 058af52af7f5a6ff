import { expect, test } from 'vitest'
import { percentiles } from '@main/traces/insights'
import { startApp } from '../../support/app'
import { notice } from './support'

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
