import { expect, test } from 'vitest'
import { offerOf } from '@main/agents/offers'
import { buildIndex } from '@main/agents/search/ranking'
import { completeThrough } from '@main/tools/middleware'
import { startAgents } from '../fixtures'
import { corpus, heldOut, tuning } from './corpus'

const everything = ['pack:back-office', 'mcp:invented']
const thread = { conversationId: 'c', parentCallId: null }

async function startSearch(contextWindow = 128_000) {
  const agents = await startAgents(corpus)
  await agents.db.script('PRAGMA foreign_keys = OFF')
  agents.world.grants = { permissions: ['*'], roles: ['superadmin'] }
  agents.world.model = { fingerprint: 'one', contextWindow, complete: async (request) => request }

  /** The request as the model gets it. */
  async function send(text, resources = everything, where = thread) {
    const { middleware, model, system, offers } = await agents.assembly(resources)
    const request = { system, tools: offers, messages: [{ role: 'user', text }] }
    return completeThrough(middleware, { request, model, purpose: 'step', ...where })
  }
  const names = async (...request) => (await send(...request)).tools.map(({ name }) => name)
  return { ...agents, send, names }
}

test('with 300 tools, no first request is over a fifth of the size of their schemas', async () => {
  const { send } = await startSearch()
  const bytes = (value) => Buffer.byteLength(JSON.stringify(value))
  const whole = bytes(corpus.map(offerOf))
  for (const [text] of heldOut) {
    expect(bytes(await send(text, everything, { conversationId: text })) / whole).toBeLessThanOrEqual(0.2)
  }
})

test('a small set goes whole, unless the window is small too', async () => {
  const ordinary = await startSearch(32_000)
  expect(await ordinary.names('hi', ['pack:back-office'])).toEqual(
    await ordinary.offered(['pack:back-office']),
  )
  const small = await startSearch(8000)
  const names = await small.names('发布公告', ['pack:back-office'])
  expect(names).toEqual(expect.arrayContaining(['find_tools', 'get_current_time', 'create_notice']))
  expect(names.length).toBeLessThan(20)
})

test('a tool once offered stays in its place, through a search and a change of set', async () => {
  const { names, assembly } = await startSearch()
  const first = await names('北京今天天气怎么样')
  expect(first).toContain('get_weather')

  const { tool } = (await assembly(everything)).toolset.verdicts.get('find_tools')
  const plan = await tool.bind({ query: '合并 PDF merge' }).prepare({ place: thread })
  expect((await plan.run()).text).toContain('pdf_merge')
  expect(await names('hi', ['pack:notices'])).not.toContain('get_weather')

  const later = await names('订个会议室')
  expect(later.slice(0, first.length)).toEqual(first)
  expect(later).toEqual(expect.arrayContaining(['pdf_merge', 'room_book']))
  expect(await names('订个会议室', everything, { ...thread, parentCallId: 'expert' })).not.toContain(
    'pdf_merge',
  )
})

test('a long conversation stays under the providers’ limit, and always has what it needs now', async () => {
  const { names } = await startSearch()
  const search = buildIndex(corpus)
  for (const [text] of tuning.slice(0, 200)) {
    const offered = await names(text)
    expect(offered.length).toBeLessThanOrEqual(128)
    expect(offered).toContain(search(text)[0].name)
  }
})

test('a search finds no tool that is hidden', async () => {
  const { names, world } = await startSearch()
  world.rules = [{ pattern: 'delete_*', decision: 'deny', scope: 'policy', owner: {} }]
  expect((await names('delete user 删除用户')).filter((name) => name.startsWith('delete_'))).toEqual([])
})
