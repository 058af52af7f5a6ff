import { expect, test } from 'vitest'
import { entriesOf } from '@main/turn/history'
import { headOf } from '@main/turn/long-results'
import { startApp } from '../../support/app'
import { startModelServer } from '../../support/model-server'

const isSummary = (body) => body.messages[0].content.includes('running summary')
const tokensOf = ({ messages, tools }) => Buffer.byteLength(JSON.stringify([messages, tools])) / 3

async function withWindow(contextWindow) {
  const model = await startModelServer()
  const policy = { model: { baseUrl: model.url, name: 'test-model', contextWindow, companyOwned: true } }
  const app = await startApp({ model: { ...model, env: {} }, policy })
  return { app, model, [Symbol.asyncDispose]: model.close }
}

test('1,000 turns fit an 8,000-token window, and all of them stay stored', async () => {
  await using setUp = await withWindow(8000)
  const { app, model } = setUp
  model.otherwise = (body) => {
    if (isSummary(body)) return `Summary ${model.requests.length}`
    const last = body.messages.at(-1)
    return last.role === 'user' && last.content.includes('0：')
      ? { calls: [['get_current_time']] }
      : '好的，已经记下了这一条。'
  }
  const { id } = await app.api('conversation.create', {})
  for (let number = 1; number <= 1000; number += 1) {
    expect((await app.ask(`第 ${number}：请记下这件事。`, { conversationId: id })).status).toBe('done')
  }

  expect(Math.max(...model.requests.map(tokensOf))).toBeLessThan(8000)
  const { messages } = model.requests.at(-1)
  expect(messages[0].content).toMatch(/Summary \d+/)
  expect(messages[1].role).toBe('user')
  const first = await app.api('conversation.open', { id, before: 2 })
  expect(first.messages[0].text).toBe('第 1：请记下这件事。')
}, 180_000)

test('each request starts with the one before it, byte for byte', async () => {
  const app = await startApp()
  app.model.queue({ calls: [['get_current_time']] })
  const { conversationId } = await app.ask('One')
  await app.ask('Two', { conversationId })

  const [earlier, later] = app.model.requests.slice(-2)
  expect(JSON.stringify(later.tools)).toBe(JSON.stringify(earlier.tools))
  expect(later.messages.slice(0, earlier.messages.length)).toEqual(earlier.messages)
})

test('M7: a large result is cut for the model, which can page through the rest', async () => {
  await using setUp = await withWindow(8000)
  const { app, model } = setUp
  const pages = []
  model.queue({ calls: [['search_dept']] })
  model.otherwise = (body) => {
    const [page, more] = body.messages.at(-1).content.split(/\n\[Cut at .*read_result (.*)\]$/)
    pages.push(page)
    return more ? { calls: [['read_result', more]] } : 'That is all.'
  }
  const { status, calls } = await app.ask('List the departments', { resources: ['tool:search_dept'] })

  expect(status).toBe('done')
  expect(pages.length).toBeGreaterThan(1)
  expect(pages.join('')).toBe(calls[0].result.text)
  expect(model.offered(0)).not.toContain('read_result')
  expect(model.offered(1)).toContain('read_result')
})

test('E1: a request that is too long is shortened and sent once more, never unchanged', async () => {
  const app = await startApp()
  const tooLong = { status: 400, body: { error: { code: 'context_length_exceeded', message: 'Too long' } } }
  const { conversationId } = await app.ask('旧事'.repeat(500))
  app.model.queue(tooLong, 'A summary.', 'Fits now.')
  expect((await app.ask('Next', { conversationId })).answer).toBe('Fits now.')
  expect(JSON.stringify(app.model.requests.at(-1))).not.toContain('旧事')

  const before = app.model.requests.length
  app.model.queue(tooLong)
  expect((await app.ask('Nothing to shorten')).turn.problem.code).toBe('context_overflow')
  expect(app.model.requests).toHaveLength(before + 1)
})

test('a cut never splits a character', () => {
  expect([5, 6, 7, 8].map((bytes) => headOf('a停😀电', bytes))).toEqual(['a停', 'a停', 'a停', 'a停😀'])
})

test('a summary that comes back empty does not wipe the one before it', async () => {
  const app = await startApp()
  const { conversationId } = await app.ask('字'.repeat(199_000))
  app.model.queue('小王 keeps the key.')
  app.model.otherwise = ({ messages }) =>
    messages[0].content.includes('running summary') ? { reasoning: 'Let me think.' } : 'Done.'
  expect((await app.ask('Who keeps it?', { conversationId })).status).toBe('done')
  expect(app.model.requests.at(-2).messages[1].content).toContain('小王 keeps the key.')
  expect(app.model.requests.at(-1).messages[0].content).toContain('小王 keeps the key.')
})

test('with no cheap model, a conversation is summarised by the model that it chose', async () => {
  const app = await startApp()
  const { id: endpointId } = await app.api('models.saveEndpoint', { baseUrl: app.model.url })
  const { id: modelId } = await app.api('models.saveModel', { endpointId, name: 'chosen' })
  const { id: conversationId } = await app.api('conversation.create', { modelId })
  await app.ask('字'.repeat(199_000), { conversationId })
  await app.ask('Go on', { conversationId })
  expect(app.model.requests.filter(isSummary)).not.toEqual([])
  expect(new Set(app.model.requests.map(({ model }) => model))).toEqual(new Set(['chosen']))
})

test('a call whose id looks like that of a row stays in the history', () => {
  const call = { id: 'c', providerId: 'row:0', tool: 'get_current_time', arguments: {}, status: 'done' }
  const [{ message }] = entriesOf([{ message: { role: 'assistant', text: '' }, calls: [call] }], 1000)
  expect(message.calls).toMatchObject([{ providerId: 'row:0' }])
})
