import { expect, test } from 'vitest'
import { narrow } from '@main/policy/narrow'
import { policySchema } from '@main/policy/policy'
import { startApp } from '../../support/app'
import { query, startCollector } from './support'

const token = 'invented-collector-token'

async function work(app) {
  app.model.queue({ calls: [['search_posts', { keyword: 'ARGUMENT' }], ['INVENTED']] }, 'ANSWER')
  const end = await app.ask('QUESTION', { resources: ['tool:search_posts'] })
  await app.api('trace.rate', { turnId: end.turn.id, rating: 'good' })
  await app.close()
}

const set = (app, endpoint, headers, includeContent = false) =>
  app.api('telemetry.set', { collector: { endpoint, includeContent }, headers })

test('spans and metrics reach the collector by quitting, with its headers and no content', async () => {
  const [app, collector] = [await startApp(), await startCollector()]
  await set(app, `${collector.endpoint}/v1/traces/`, `Authorization: Bearer ${token}\r\n`)
  expect(await app.api('telemetry.get', {})).toMatchObject({
    headerNames: ['authorization'],
    collector: { endpoint: collector.endpoint },
  })
  await work(app)

  for (const name of [
    'invoke_agent z',
    'chat test-model',
    'execute_tool search_posts',
    'gen_ai.usage.input_tokens',
  ])
    expect(collector.text('/v1/traces')).toContain(name)
  for (const name of [
    'gen_ai.client.inference.usage.input_tokens',
    'gen_ai.client.inference.time_to_first_chunk',
    'deskhand.tool.calls',
    'deskhand.ratings',
  ])
    expect(collector.text('/v1/metrics')).toContain(name)
  expect(collector.text()).not.toMatch(/QUESTION|ARGUMENT|ANSWER|INVENTED/)
  expect(collector.received.map(({ headers }) => headers.authorization)).toEqual([
    `Bearer ${token}`,
    `Bearer ${token}`,
  ])
  expect(JSON.stringify(await query(app, 'SELECT * FROM settings'))).not.toContain(token)
})

test('the policy names the collector and switches content on, and the person cannot change it', async () => {
  const collector = await startCollector()
  const telemetry = { endpoint: collector.endpoint, includeContent: true }
  const app = await startApp({ policy: { telemetry }, env: { DESKHAND_OTLP_HEADERS: `x-key=${token}` } })
  await expect(app.api('telemetry.set', { collector: null })).rejects.toMatchObject({ code: 'managed' })
  await work(app)
  for (const said of ['QUESTION', 'ARGUMENT', 'ANSWER']) expect(collector.text()).toContain(said)
  expect(collector.received[0].headers['x-key']).toBe(token)
})

test('nothing is sent once the person or the policy has switched it off', async () => {
  const [first, collector] = [await startApp(), await startCollector()]
  await set(first, collector.endpoint)
  const forbidden = await first.restart({ policy: { telemetry: false } })
  await work(forbidden)
  const app = await forbidden.restart({ policy: undefined })
  await app.api('telemetry.set', { collector: null })
  await work(app)
  expect(collector.received).toEqual([])
})

test('headers follow neither a redirect nor a change of address', async () => {
  const [app, first, second] = [await startApp(), await startCollector(), await startCollector()]
  await set(app, first.endpoint, `x-key: ${token}`)
  Object.assign(first, { status: 307, headers: { location: `${second.endpoint}/v1/traces` } })
  await expect(app.api('telemetry.test', {})).rejects.toMatchObject({ code: 'collector_refused' })
  await set(app, second.endpoint)
  await app.api('telemetry.test', {})
  expect(second.received.map(({ headers }) => headers['x-key'])).toEqual([undefined])
})

test('a collector that is down is named in the settings, and costs no turn', async () => {
  const [app, collector] = [await startApp(), await startCollector()]
  await set(app, collector.endpoint)
  collector.close()
  expect((await app.ask('hello')).status).toBe('done')
  await expect(app.api('telemetry.test', {})).rejects.toThrow('cannot be reached')
  expect((await app.api('telemetry.get', {})).problem.code).toBe('collector_unreachable')
})

test('a bad address or header is refused, and nothing is saved', async () => {
  const [app, { endpoint }] = [await startApp(), await startCollector()]
  for (const address of ['', 'not an address', endpoint.replace('//', '//me:secret@')])
    await expect(set(app, address)).rejects.toMatchObject({ code: 'bad_collector' })
  await expect(set(app, endpoint, 'a: b\n密钥')).rejects.toThrow('Line 2')
  expect((await app.api('telemetry.get', {})).collector).toBeNull()
})

const to = (name, includeContent) => ({ endpoint: `https://${name}.example`, includeContent })

test.each([
  [to('it', true), undefined, to('it', true)],
  [to('it', true), false, to('it', false)],
  [to('it', false), to('mine', true), to('it', false)],
  [false, to('mine', true), false],
  [undefined, to('mine', true), to('mine', false)],
])('a further policy file sends no more: %j with %j', (system, further, expected) => {
  const [one, other] = [system, further].map((telemetry) => policySchema.parse({ telemetry }))
  expect(narrow(one, { policy: other, keys: ['telemetry'] }).telemetry).toEqual(expected)
})
