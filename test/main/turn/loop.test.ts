import { expect, test, vi } from 'vitest'
import { trippedGuard } from '@main/turn/guards'
import { startApp } from '../../support/app'
import { notice } from '../../support/company'

const search = (keyword) => ({ calls: [['search_user', { keyword }]] })

test('a turn reads live data, answers, and counts its tokens', async () => {
  const app = await startApp()
  app.model.queue(search('admin'), 'There is one administrator.')
  const outcome = await app.ask('Who is admin?')

  expect(outcome).toMatchObject({
    status: 'done',
    answer: 'There is one administrator.',
    usage: { inputTokens: 200, outputTokens: 20 },
  })
  expect(app.model.results()[0]).toContain('"admin"')
  const deltas = app.events.filter(({ type }) => type === 'delta')
  expect(deltas.map(({ delta }) => delta.text).join('')).toBe('There is one administrator.')
})

test('a bad argument goes back to the model with the allowed values', async () => {
  const app = await startApp()
  app.model.queue({
    calls: [['search_user', { status: 'sleeping' }], ['search_user', { colour: 'red' }], ['fly']],
  })
  expect((await app.ask('Go')).status).toBe('done')

  const [badValue, badName, badTool] = app.model.results()
  expect(badValue).toMatch(/^Error: status: .*enabled.*disabled/)
  expect(badName).toMatch(/^Error: .*colour/)
  expect(badTool).toBe('Error: There is no tool named fly.')
})

test('an undeclared argument goes back to the model with the declared ones', async () => {
  const app = await startApp()
  app.model.queue({ calls: [['get_user', { id: '1' }]] })
  await app.ask('Who is 1?')
  expect(app.model.results()[0]).toContain('Unrecognized key: "id". The arguments are: user_id')
})

test('S7: arguments that were cut off never run, and are replayed as valid JSON', async () => {
  const app = await startApp()
  app.model.queue({ calls: [['create_notice', '{"notice_title":"Dea']], finish: 'length' })
  const { calls } = await app.ask('Go')

  expect(calls).toMatchObject([{ status: 'failed', approval: null }])
  expect(app.model.results()[0]).toContain('output limit')
  expect(app.model.requests.at(-1).messages.at(-2).tool_calls[0].function.arguments).toBe('{}')
})

test('a turn ends after 10 steps, and can go on', async () => {
  const app = await startApp()
  app.model.queue(...Array.from({ length: 10 }, (_, page) => search(`name ${page}`)))
  const { turn, conversationId } = await app.ask('Go')
  expect(turn).toMatchObject({ status: 'limit', problem: { code: 'step_limit' } })
  expect(app.model.requests).toHaveLength(10)

  await app.api('turn.continue', { conversationId })
  expect((await app.outcome(conversationId)).status).toBe('done')
  expect(app.model.results()).toHaveLength(10)
})

test('A-B-A-B-A is a repetition', async () => {
  const app = await startApp()
  app.model.queue(...'ababab'.split('').map(search))
  expect((await app.ask('Go')).turn).toMatchObject({ status: 'limit', problem: { code: 'repetition' } })
  expect(app.model.requests).toHaveLength(5)
})

test('the deadline is five minutes of work', () => {
  const after = (workedMs) => trippedGuard({ moves: [], maxSteps: 10, workedMs })?.code
  expect([after(299_999), after(300_000)]).toEqual([undefined, 'deadline'])
})

test('Stop keeps what had streamed, and the conversation goes on', async () => {
  const app = await startApp()
  app.model.queue({ text: 'So far', hang: true })
  const { id } = await app.api('conversation.create', {})
  await app.api('turn.send', { conversationId: id, text: 'Go' })
  await vi.waitFor(() => expect(app.events.some(({ type }) => type === 'delta')).toBe(true), 10_000)

  expect((await app.api('conversation.open', { id })).drafts).toMatchObject([{ text: 'So far' }])
  await expect(app.api('turn.send', { conversationId: id, text: 'More' })).rejects.toMatchObject({
    code: 'busy',
  })
  await app.api('turn.stop', { conversationId: id })

  const { turns, messages } = await app.api('conversation.open', { id })
  expect(turns).toMatchObject([{ status: 'stopped' }])
  expect(messages.at(-1)).toMatchObject({ text: 'So far', partial: true })
  expect((await app.ask('Again', { conversationId: id })).status).toBe('done')
})

test('a model that refuses fails the turn, and the message is kept for another try', async () => {
  const app = await startApp()
  app.model.queue({ status: 401, body: { error: { message: 'Incorrect API key' } } }, 'Hello.')
  const { status, conversationId } = await app.ask('你好')
  expect(status).toBe('failed')

  await app.api('turn.continue', { conversationId })
  expect((await app.outcome(conversationId)).answer).toBe('Hello.')
  expect(app.model.requests.at(-1).messages.filter(({ role }) => role === 'user')).toMatchObject([
    { content: expect.stringMatching(/^你好\n/) },
  ])
})

test('Q9: a new message withdraws the pending approval, and its call still gets a result', async () => {
  const app = await startApp()
  app.model.queue({ calls: [['create_notice', notice]] })
  const { conversationId, pending } = await app.ask('Send it')
  await app.ask('No, wait', { conversationId })

  expect(app.model.requests.at(-1).messages.map(({ role }) => role)).toEqual([
    'system',
    'user',
    'assistant',
    'tool',
    'user',
  ])
  expect(app.model.results()).toEqual(['This call was cancelled, and did not run.'])
  expect((await app.approve(pending)).rows).toMatchObject([
    { call: { status: 'cancelled' }, problem: { code: 'already_decided' } },
  ])
})

test('a dry run shows the calls and runs none', async () => {
  const app = await startApp()
  app.model.queue({
    calls: [
      ['search_user', {}],
      ['create_notice', notice],
    ],
  })
  const { status, calls } = await app.ask('Go', { dryRun: true })
  expect(status).toBe('done')
  expect(calls).toMatchObject([
    { status: 'skipped', result: null },
    { status: 'skipped', approval: null, arguments: notice },
  ])
  expect(app.model.requests).toHaveLength(1)
})

test('with no model, the turn says how to connect one', async () => {
  const app = await startApp({ demo: false, model: null })
  expect((await app.ask('Hello')).turn).toMatchObject({ status: 'failed', problem: { code: 'no_model' } })
})

test('a call with no model that could not begin answers with the cause', async () => {
  const app = await startApp({ demo: false, env: { DESKHAND_USERNAME: 'clerk' } })
  expect((await app.call('get_current_user')).answer).toMatch(/^Error: .*DESKHAND_BACKEND_URL is not set/)
})
