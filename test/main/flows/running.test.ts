import { expect, test, vi } from 'vitest'
import { startApp } from '../../support/app'
import { startWithBackend } from '../../support/company'
import {
  answer,
  byWords,
  end,
  goOn,
  handIn,
  noticesTitled,
  pathOf,
  publish,
  rule,
  runFlow,
  sourceOf,
  visitsOf,
} from './support'

const agent = (task, next, more) => ({ type: 'agent', task, next, ...more })
const refusal = { status: 401, body: { error: { message: 'Incorrect API key' } } }
const isPublishing = ({ method, url }) => method === 'POST' && url.endsWith('/system/notice')

test('a join waits for the longer branch, runs once, and does not wait for a branch not taken', async () => {
  const app = await startApp()
  const ended = await runFlow(app, {
    fork: rule(['short', 'long', { to: 'never', when: 'input == "x"' }]),
    short: rule('join'),
    long: rule('longer'),
    longer: agent('Think', 'join'),
    never: rule('join'),
    join: rule('end'),
    end,
  })
  expect(ended).toMatchObject({ status: 'done', answer: 'Finished.' })
  expect((await pathOf(app, ended)).join(' ')).toBe('fork short long longer join end')
})

test('branches run at the same time', async () => {
  const app = await startApp()
  app.model.otherwise = () => vi.waitUntil(() => app.model.requests.length === 2 && 'Both began.', 10_000)
  const ended = await runFlow(app, {
    fork: rule(['a', 'b']),
    a: agent('A', 'end'),
    b: agent('B', 'end'),
    end,
  })
  expect(ended.status).toBe('done')
})

const counting = (max) => ({
  loop: rule(
    [
      { to: 'loop', max },
      { to: 'end', otherwise: true },
    ],
    { n: 'if exists(loop) then loop.n + 1 else 1' },
  ),
  end: { type: 'end', message: '{{ loop.n }}' },
})

test('a cycle ends at its bound', async () => {
  expect((await runFlow(await startApp(), counting(3))).answer).toBe('4')
})

test('a flow stops at 20 nodes, and going on repeats none', async () => {
  const app = await startApp()
  const stopped = await runFlow(app, counting(29))
  expect(stopped.turn).toMatchObject({ status: 'limit', problem: { code: 'step_limit' } })
  expect(await visitsOf(app, stopped)).toHaveLength(20)

  await app.api('turn.continue', { conversationId: stopped.conversationId })
  const ended = await app.outcome(stopped.conversationId)
  expect(ended.answer).toBe('30')
  await expect(goOn(app, ended)).rejects.toMatchObject({ code: 'nothing_to_do' })
})

test.each([
  ['the same call', { type: 'tool', tool: 'get_current_user' }],
  ['nearly the same message', { type: 'agent', task: 'Improve it' }],
])('a cycle that brings %s three times is a repetition', async (_, node) => {
  const app = await startApp()
  app.model.queue(
    'The clause is still unclear.',
    'The clause is still unclear!',
    'That clause is still unclear.',
  )
  const next = [
    { to: 'a', max: 9 },
    { to: 'end', otherwise: true },
  ]
  const stopped = await runFlow(app, { a: { ...node, next: 'b' }, b: rule(next), end })
  expect(stopped.turn).toMatchObject({ status: 'limit', problem: { code: 'repetition' } })
  expect((await pathOf(app, stopped)).join('')).toBe('ababa')
})

test('a guard inside a node names the node, and going on keeps the steps that it had made', async () => {
  const app = await startApp()
  app.model.queue(
    ...Array.from({ length: 10 }, (_, page) => ({ calls: [['search_user', { page: page + 1 }]] })),
  )
  const stopped = await runFlow(app, {
    count: agent('Count', 'end', { expert: 'people', title: 'Counting' }),
    end,
  })
  expect(stopped.status).toBe('limit')
  expect(stopped.turn.problem.message.en).toMatch(/^“Counting”: The limit of 10 steps/)
  expect((await goOn(app, stopped)).status).toBe('done')
  expect(app.model.results()).toHaveLength(10)
})

test('an agent’s output is checked against its fields, and it is told what to mend', async () => {
  const app = await startApp()
  app.model.queue('It is twelve.', handIn({ amount: 'twelve' }), handIn({ amount: 12 }))
  const ended = await runFlow(app, {
    read: agent('Read', 'end', { output: { amount: { type: 'number' } } }),
    end: { type: 'end', message: '{{ read.amount * 2 }}' },
  })
  expect(ended.answer).toBe('24')
  expect(app.model.requests[1].messages.at(-1).content).toContain('Now call submit_result')
  expect(app.model.results()[0]).toContain('amount')
})

test('a failed node shows its cause and runs again alone', async () => {
  const app = await startApp()
  app.model.otherwise = byWords({ Alpha: [refusal, 'a'], Beta: [refusal, 'b'], Gamma: ['c'] })
  const nodes = { a: agent('Alpha', 'end'), b: agent('Beta', 'end'), c: agent('Gamma', 'end') }
  const failed = await runFlow(app, { fork: rule(['a', 'b', 'c']), ...nodes, end })
  expect(failed.turn.problem.message.en).toMatch(/^“a”: .*key/)

  const b = (await visitsOf(app, failed)).find(({ node }) => node === 'b')
  const again = await goOn(app, failed, b.number)
  expect([again.status, app.model.requests.length]).toEqual(['failed', 4])
  expect((await pathOf(app, await goOn(app, again))).join(' ')).toBe('fork a b c b a end')
})

test('another attempt at a list repeats only the calls that did not run', async () => {
  const app = await startApp()
  const { pending } = await runFlow(app, {
    each: publish('Memo {{ item }}', 'end', { each: '("A", "B")' }),
    end,
  })
  await app.approve(pending[0])
  const failed = await app.reject(pending[1], 'Not yet')
  expect(failed.turn.problem.message.en).toContain('Not yet')

  const again = await goOn(app, failed)
  expect(again.pending).toMatchObject([{ arguments: { notice_title: 'Memo B' } }])
  expect((await app.approve(again.pending)).status).toBe('done')
  expect(await noticesTitled(app, 'Memo')).toBe(2)
})

test('a node whose outcome is unknown is never run again, and the flow goes on once it is found done', async () => {
  const { app, wire, writes } = await startWithBackend()
  wire.intercept = async (request, forward) => {
    const response = await forward()
    if (isPublishing(request)) throw new TypeError('terminated')
    return response
  }
  const failed = await app.approve((await runFlow(app, { memo: publish('Memo', 'end'), end })).pending)
  expect(await visitsOf(app, failed)).toMatchObject([{ status: 'unknown' }])
  for (const visit of [1, undefined])
    await expect(goOn(app, failed, visit)).rejects.toMatchObject({ code: 'cannot_repeat' })

  await app.api('approval.check', { id: failed.calls[0].id })
  expect((await goOn(app, failed)).status).toBe('done')
  expect(writes()).toHaveLength(1)
})

test('a question waits in the inbox, refuses a bad answer, and is answered once', async () => {
  const app = await startApp()
  const fields = { days: { type: 'number' }, kind: { choices: ['sick', 'annual'], default: 'annual' } }
  const asked = await runFlow(app, {
    ask: { type: 'question', question: 'How long?', fields, next: 'end' },
    end: { type: 'end', message: '{{ ask.days }} {{ ask.kind }}' },
  })
  expect(await app.api('approval.list', {})).toMatchObject([{ call: { id: asked.pending[0].id } }])
  expect((await app.approve(asked.pending)).rows).toMatchObject([{ problem: { code: 'bad_answer' } }])
  await expect(answer(app, asked, { days: 'two' })).rejects.toThrow(/days/)
  expect((await answer(app, asked, { days: 2 })).answer).toBe('2 annual')
  await expect(answer(app, asked, { days: 3 })).rejects.toMatchObject({ code: 'already_decided' })
})

test('an approval cannot be passed off as a question', async () => {
  const app = await startApp()
  const waiting = await runFlow(app, { memo: publish('Memo', 'end'), end })
  await expect(answer(app, waiting)).rejects.toMatchObject({ code: 'not_a_question' })
})

test('a stopped flow goes on from the node that was cut short, as the flow was when it began', async () => {
  const app = await startApp()
  app.model.queue('One', { text: 'Tw', hang: true }, 'Two')
  await app.api('flow.save', { source: sourceOf({ one: agent('1', 'two'), two: agent('2', 'end'), end }) })
  const { id: conversationId } = await app.api('conversation.create', {})
  await app.api('flow.start', { conversationId, key: 'sample', text: 'Go', language: 'en' })
  await vi.waitUntil(() => app.model.requests.length === 2, 10_000)
  await app.api('turn.stop', { conversationId })
  await app.api('flow.remove', { key: 'sample' })

  const stopped = await app.outcome(conversationId)
  expect(stopped.status).toBe('stopped')
  expect((await pathOf(app, await goOn(app, stopped))).join(' ')).toBe('one two two end')
})

test('a flow widens nothing: the policy and the person’s rules hold', async () => {
  const app = await startApp({ policy: { deniedTools: ['create_*'] } })
  await app.api('rule.set', { pattern: 'get_current_user', decision: 'ask' })
  const asked = await runFlow(app, {
    me: { type: 'tool', tool: 'get_current_user', next: 'memo' },
    memo: publish('Memo', 'end'),
    end,
  })
  expect(asked.pending).toMatchObject([{ tool: 'get_current_user' }])
  expect((await app.approve(asked.pending)).turn).toMatchObject({
    status: 'failed',
    problem: { code: 'denied' },
  })
})

test('another identity sees nothing of a run', async () => {
  const { app, server } = await startWithBackend()
  const waiting = await runFlow(app, { ask: { type: 'question', question: 'Sure?', next: 'end' }, end })
  await app.api('account.enterDemo', {})
  expect(await app.api('flow.run', { turnId: waiting.turn.id })).toBeNull()
  await expect(goOn(app, waiting)).rejects.toMatchObject({ code: 'not_found' })
  await expect(answer(app, waiting)).rejects.toMatchObject({ code: 'not_found' })
  await app.signIn(server)
  expect((await app.approve(waiting.pending)).status).toBe('done')
})

test('a condition that cannot be worked out fails its node, and its write is not made twice', async () => {
  const app = await startApp()
  const next = [
    { to: 'end', when: 'memo.missing > 1' },
    { to: 'end', otherwise: true },
  ]
  const failed = await app.approve((await runFlow(app, { memo: publish('Memo', next), end })).pending)
  expect(failed.turn.problem.message.en).toContain('memo.missing > 1')
  expect(await goOn(app, failed)).toMatchObject({ status: 'failed', calls: [] })
  expect(await noticesTitled(app, 'Memo')).toBe(1)
})

test('a write by a node’s expert waits through a restart, and the chat can go on after the flow', async () => {
  let app = await startApp()
  app.model.queue(
    { calls: [['create_notice', { notice_title: 'Memo', notice_content: 'Text' }]] },
    handIn({ sent: true }),
  )
  const output = { sent: { type: 'boolean' } }
  const waiting = await runFlow(app, { write: agent('Publish', 'end', { expert: 'notices', output }), end })
  app = await app.restart()
  expect((await app.approve(waiting.pending)).status).toBe('done')
  expect(await noticesTitled(app, 'Memo')).toBe(1)

  await app.ask('Was it sent?', { conversationId: waiting.conversationId })
  expect(app.model.results()[0]).toContain('"sent":true')
})

test('a dead token pauses the flow, which goes on after a sign-in', async () => {
  const { app, server, wire, writes } = await startWithBackend()
  const waiting = await runFlow(app, { memo: publish('Memo', 'end'), end })
  wire.intercept = async () => Response.json({ code: 401, msg: '认证失败，无法访问系统资源' })
  expect((await app.approve(waiting.pending)).status).toBe('awaiting_sign_in')

  wire.intercept = (_request, forward) => forward()
  await app.signIn(server)
  await vi.waitUntil(async () => (await app.outcome(waiting.conversationId)).status === 'done', 10_000)
  expect(writes()).toHaveLength(1)
})

test('of two attempts to go on at once, one is refused', async () => {
  const app = await startApp()
  app.model.queue(refusal)
  const failed = await runFlow(app, { think: agent('Think', 'end'), end })
  const attempts = await Promise.allSettled([goOn(app, failed), goOn(app, failed)])
  expect(attempts.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected'])
  expect(await pathOf(app, failed)).toEqual(['think', 'think', 'end'])
})

test('between nodes a model gets placeholders, and the flow gets the real values', async () => {
  const app = await startApp()
  app.model.queue(({ messages }) => handIn({ phone: /\[phone-\d+\]/.exec(messages[1].content)?.[0] }))
  const ended = await runFlow(app, {
    find: { type: 'tool', tool: 'search_user', arguments: { keyword: 'clerk' }, next: 'read' },
    read: agent('{{ find.rows }}', 'end', { output: { phone: {} } }),
    end: { type: 'end', message: '{{ read.phone }}' },
  })
  expect(ended.answer).toMatch(/^138\d{8}$/)
  expect(JSON.stringify(app.model.requests)).not.toContain(ended.answer)
})
