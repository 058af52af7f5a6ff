import { expect, test } from 'vitest'
import { startApp } from '../../support/app'
import { startEmbeddingServer } from './embedding-server'
import { add, find, leave } from './support'

async function withEmbedding(endpoint) {
  const server = await startEmbeddingServer()
  const app = await startApp({ demo: false, model: null })
  const { baseUrl } = server
  const { id } = await app.api('models.saveEndpoint', { baseUrl, ...endpoint })
  await add(app, 'leave.md', `${leave}\n## 联系\n\n人事部 13800138000\n`)
  expect(await find(app, 'ill')).toEqual([])
  expect(server.inputs).toEqual([])

  await app.api('knowledge.setEmbeddingModel', { model: { baseUrl, name: 'embed' } })
  expect(await app.api('knowledge.embed', {})).toEqual({ unembedded: 0 })
  return { app, server, id }
}

test('both rankings count, and only a changed passage is embedded again', async () => {
  const { app, server } = await withEmbedding()
  expect((await find(app, 'I am ill'))[0].heading).toBe('休假制度 › 病假')
  expect((await find(app, 'holiday'))[0].heading).toBe('休假制度 › 年假')
  expect((await find(app, '医院'))[0].heading).toBe('休假制度 › 病假')

  server.inputs.length = 0
  await add(app, 'leave.md', leave.replace('五天', '十天'))
  await app.api('knowledge.embed', {})
  expect(server.inputs).toEqual([expect.stringContaining('十天')])
})

test.each([true, false])('contacts reach only the company’s own model (own: %s)', async (companyOwned) => {
  const { server } = await withEmbedding({ companyOwned })
  expect(server.inputs.join().includes('13800138000')).toBe(companyOwned)
})

test('a failing model leaves the search by words, and says so', async () => {
  const { app, server } = await withEmbedding()
  server.down = true
  const { passages, caution } = await app.api('knowledge.search', { query: '医院' })
  expect(passages).toHaveLength(1)
  expect(caution.en).toContain('by words alone')
})

test('nothing goes to an address that the policy forbids, or that is no longer an endpoint', async () => {
  const { app, server, id } = await withEmbedding()
  server.inputs.length = 0
  const cautionOf = async (one) => (await one.api('knowledge.search', { query: '医院' })).caution.en

  const managed = await app.restart({ policy: { allowedModelEndpoints: [] } })
  expect(await cautionOf(managed)).toContain('Company policy')
  const free = await managed.restart({ policy: undefined })
  await free.api('models.deleteEndpoint', { id })
  expect(await cautionOf(free)).toContain('no longer')
  expect(server.inputs).toEqual([])
})

test('embedding counts towards the quota, and stops at it while the search goes on by words', async () => {
  const { app, server } = await withEmbedding()
  const { byModel } = await app.api('usage.summary', {})
  expect(byModel).toMatchObject([{ key: 'embed', requests: 2, estimated: true }])
  const { usedToday } = await app.api('usage.quota', {})
  expect(usedToday).toBeGreaterThan(20)

  await app.api('usage.setQuota', { tokens: usedToday })
  await add(app, 'more.md', '加班需要事先申请。')
  server.inputs.length = 0
  await expect(app.api('knowledge.embed', {})).rejects.toMatchObject({ code: 'quota_spent' })
  const { passages, caution } = await app.api('knowledge.search', { query: '医院' })
  expect([passages.length, caution.en]).toEqual([1, expect.stringContaining('quota')])
  expect(server.inputs).toEqual([])
})
