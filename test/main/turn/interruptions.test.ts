import { expect, onTestFinished, test, vi } from 'vitest'
import { startApp } from '../../support/app'
import { notice, startWithBackend } from '../../support/company'

const refused = () => Promise.reject(Object.assign(new Error('fetch failed'), { code: 'ECONNREFUSED' }))

function skipAWeek() {
  vi.setSystemTime(Date.now() + 7 * 24 * 3600 * 1000)
  onTestFinished(() => void vi.useRealTimers())
}

/** Holds the next request to the backend until `act`, which aborts it, has begun. */
function duringNextRequest(wire, act) {
  return new Promise((resolve) => {
    wire.intercept = async (_request, forward) => {
      wire.intercept = (_later, send) => send()
      resolve(act())
      await new Promise((later) => setTimeout(later, 50))
      return forward()
    }
  })
}

async function approvedWithDeadToken() {
  const company = await startWithBackend()
  const { pending, conversationId } = await company.app.call('create_notice', notice)
  company.server.expireTokens()
  expect((await company.app.approve(pending)).status).toBe('awaiting_sign_in')
  return { ...company, conversationId }
}

async function afterSignIn({ app, server, conversationId }) {
  await app.signIn(server)
  await expect
    .poll(async () => (await app.outcome(conversationId)).status, { timeout: 10_000 })
    .not.toMatch(/awaiting_sign_in|running/)
  return app.outcome(conversationId)
}

test('an approval outlasts a quit while an expert is still at work beside it, and the expert starts that step again', async () => {
  const { app, writes } = await startWithBackend()
  app.model.queue(
    {
      calls: [
        ['create_notice', notice],
        ['ask_expert', { expert: 'people', task: 'Count' }],
      ],
    },
    { text: 'Half a', hang: true },
    'The whole report.',
  )
  const { id: conversationId } = await app.api('conversation.create', {})
  await app.api('turn.send', { conversationId, text: 'Go' })
  await expect.poll(() => app.events.some(({ type }) => type === 'delta'), { timeout: 10_000 }).toBe(true)

  const again = await app.restart()
  const { pending } = await again.outcome(conversationId)
  expect(pending).toHaveLength(1)
  expect((await again.approve(pending)).status).toBe('done')
  expect(writes()).toHaveLength(1)
  expect(again.model.results()[1]).toBe('The whole report.')
})

test('an approval outlasts a quit while it is being checked again', async () => {
  const { app, wire, writes } = await startWithBackend()
  const { pending, conversationId } = await app.call('create_notice', notice)
  const closed = duringNextRequest(wire, app.close)
  await Promise.allSettled([app.approve(pending), closed])

  const again = await app.restart()
  expect((await again.outcome(conversationId)).pending).toMatchObject([{ id: pending[0].id }])
  expect(writes()).toEqual([])
})

test('an approval that has waited 7 days for a sign-in does not run', async () => {
  const company = await approvedWithDeadToken()
  skipAWeek()
  expect((await afterSignIn(company)).calls).toMatchObject([{ status: 'expired' }])
  expect(company.writes()).toEqual([])
})

test('an approval that finds the backend away after the sign-in asks again, and says why', async () => {
  const company = await approvedWithDeadToken()
  const { app, wire, writes } = company
  wire.intercept = ({ url }, forward) => (url.includes('/system/notice') ? refused() : forward())
  const { pending } = await afterSignIn(company)
  expect(pending[0].approval.cautions[0].en).toContain('could not be reached')

  wire.intercept = (_request, forward) => forward()
  expect((await app.approve(pending)).status).toBe('done')
  expect(writes()).toHaveLength(1)
})

test('editing an overdue approval expires it and its fellows, and the turn goes on', async () => {
  const app = await startApp()
  app.model.queue({
    calls: ['甲', '乙'].map((notice_title) => ['create_notice', { ...notice, notice_title }]),
  })
  const { pending, conversationId } = await app.ask('Send both')
  skipAWeek()
  const [{ id, revision }] = pending
  await expect(app.api('approval.edit', { id, revision, arguments: notice })).rejects.toThrow('7 days')
  expect(await app.outcome(conversationId)).toMatchObject({
    status: 'done',
    calls: [{ status: 'expired' }, { status: 'expired' }],
  })
})

test('a call with no model that is stopped is not reported as done', async () => {
  const { app, wire } = await startWithBackend()
  const { id: conversationId } = await app.api('conversation.create', {})
  const stopped = duringNextRequest(wire, () => app.api('turn.stop', { conversationId }))
  await app.call('search_user', {}, { conversationId })
  await stopped
  expect(await app.outcome(conversationId)).toMatchObject({
    status: 'stopped',
    calls: [{ status: 'cancelled' }],
  })
})

test('going on stores no words of the person’s, and the model is asked in the same way ever after', async () => {
  const app = await startApp()
  app.model.queue({ text: 'The first half', finish: 'length' }, 'The second half.')
  const { conversationId } = await app.ask('Write')
  await app.api('turn.continue', { conversationId })
  expect((await app.outcome(conversationId)).answer).toBe('The second half.')
  await app.ask('Thanks', { conversationId })

  const { messages } = await app.api('conversation.open', { id: conversationId })
  expect(messages.filter(({ role }) => role === 'user').map(({ text }) => text)).toEqual(['Write', 'Thanks'])
  const [, second, third] = app.model.requests.map((request) => request.messages)
  expect(second.map(({ role }) => role)).toEqual(['system', 'user', 'assistant', 'user'])
  expect(third.slice(0, second.length)).toEqual(second)
})

test('going on after a turn so long that it was summarised still sends a message to answer', async () => {
  const app = await startApp()
  app.model.queue({ status: 401, body: { error: { message: 'Incorrect API key' } } })
  const { conversationId } = await app.ask('字'.repeat(199_000))
  await app.api('turn.continue', { conversationId })
  expect((await app.outcome(conversationId)).status).toBe('done')
  const { messages } = app.model.requests.at(-1)
  expect(messages[0].content).toContain('<summary>')
  expect(messages.map(({ role }) => role)).toEqual(['system', 'user'])
})
