import { expect, onTestFinished, test, vi } from 'vitest'
import { notice, rowsOf, startWithBackend } from '../../support/company'

const post = (title) => ['create_notice', { ...notice, notice_title: title }]
const titled = async (app, keyword) => rowsOf((await app.call('search_notice', { keyword })).calls[0])

async function firstNoticeId(app) {
  return (await titled(app, ''))[0].notice_id
}

test('several writes of a step are decided one by one, and the turn goes on after the last', async () => {
  const { app, writes } = await startWithBackend()
  app.model.queue({ calls: [post('甲'), post('乙')] }, 'One went out.')
  const { pending } = await app.ask('Send both')

  expect((await app.approve(pending[0])).status).toBe('awaiting_approval')
  expect(await app.reject(pending[1], 'Not this one')).toMatchObject({
    status: 'done',
    answer: 'One went out.',
  })
  expect(writes()).toHaveLength(1)
  expect(app.model.results()[1]).toContain('Their reason: Not this one')
})

test('an edit is checked, previewed afresh and told to the model, and the old revision no longer counts', async () => {
  const { app, writes } = await startWithBackend()
  app.model.queue({ calls: [post('周五停电')] })
  const [proposed] = (await app.ask('Send it')).pending
  const edit = (args) =>
    app.api('approval.edit', { id: proposed.id, revision: proposed.revision, arguments: args })

  await expect(edit({ notice_title: '' })).rejects.toMatchObject({ code: 'bad_arguments' })
  const edited = await edit(post('周六停电')[1])
  expect(JSON.stringify(edited.approval.preview)).toContain('周六停电')
  expect((await app.approve(proposed)).rows[0].problem.code).toBe('changed_since_preview')
  expect(writes()).toEqual([])

  await app.approve(edited)
  expect(writes()).toMatchObject([{ body: expect.stringContaining('周六停电') }])
  expect(app.model.results()[0]).toContain('The person edited the arguments')
})

test('if the record changed since the preview, nothing is written and the card shows it as it is', async () => {
  const { app, writes } = await startWithBackend()
  const notice_id = await firstNoticeId(app)
  const mine = await app.call('update_notice', { notice_id, notice_title: 'Mine' })
  await app.approve((await app.call('update_notice', { notice_id, notice_title: 'Theirs' })).pending)

  const { status, rows } = await app.approve(mine.pending)
  expect(status).toBe('awaiting_approval')
  expect(rows[0].problem.code).toBe('changed_since_preview')
  expect(rows[0].call.approval.preview.changes).toContainEqual(
    expect.objectContaining({ before: 'Theirs', after: 'Mine' }),
  )
  expect(writes()).toHaveLength(1)
})

test('a write is read back, and its undo is a new approval', async () => {
  const { app } = await startWithBackend()
  const { calls, conversationId } = await app.approve((await app.call(...post('待撤销'))).pending)
  expect(calls[0].readBack).toBe('matches')

  await app.api('approval.undo', { id: calls[0].id })
  const { pending } = await app.outcome(conversationId)
  expect(await titled(app, '待撤销')).toHaveLength(1)
  await app.approve(pending)
  expect(await titled(app, '待撤销')).toEqual([])
})

test('an approval expires after 7 days, and the turn gets that as the result', async () => {
  const { app, writes } = await startWithBackend()
  app.model.queue({ calls: [post('过期')] })
  const { conversationId } = await app.ask('Send it')
  expect(await app.api('approval.list', {})).toHaveLength(1)
  expect(await app.api('approval.count', {})).toBe(1)

  vi.setSystemTime(Date.now() + 7 * 24 * 3600 * 1000)
  onTestFinished(() => void vi.useRealTimers())
  expect(await app.api('approval.list', {})).toEqual([])
  expect(await app.api('approval.count', {})).toBe(0)
  await app.api('conversation.open', { id: conversationId })
  expect((await app.outcome(conversationId)).status).toBe('done')
  expect(app.model.results()[0]).toContain('within 7 days')
  expect(writes()).toEqual([])
})

test('a token that dies in mid-turn pauses it, and it goes on after sign-in', async () => {
  const { app, server } = await startWithBackend()
  app.model.queue(() => (server.expireTokens(), { calls: [['search_user', { keyword: 'admin' }]] }), 'Found.')
  const { status, conversationId } = await app.ask('Who is admin?')
  expect(status).toBe('awaiting_sign_in')

  await app.signIn(server)
  await vi.waitFor(
    async () => expect(await app.outcome(conversationId)).toMatchObject({ status: 'done', answer: 'Found.' }),
    10_000,
  )
  expect(app.model.results()[0]).toContain('"admin"')
})

test('an approval that meets a dead token runs once after sign-in', async () => {
  const { app, server } = await startWithBackend()
  const { pending, conversationId } = await app.call(...post('登录之后'))
  server.expireTokens()
  expect((await app.approve(pending)).status).toBe('awaiting_sign_in')

  await app.signIn(server)
  await vi.waitFor(async () => expect((await app.outcome(conversationId)).status).toBe('done'), 10_000)
  expect(await titled(app, '登录之后')).toHaveLength(1)
})

test('an approval outlasts a backend that is away when it is checked again', async () => {
  const { app, wire } = await startWithBackend()
  const { pending } = await app.call('delete_notice', { notice_id: await firstNoticeId(app) })
  wire.intercept = () => Promise.reject(new TypeError('fetch failed', { cause: { code: 'ECONNREFUSED' } }))
  expect((await app.approve(pending)).rows).toMatchObject([
    { call: { status: 'pending' }, problem: { code: 'unreachable' } },
  ])

  wire.intercept = (_request, forward) => forward()
  expect((await app.approve(pending)).status).toBe('done')
})

test.each([1, 3])(
  'Stop during the first of %i approved calls ends the turn, and no other leaves',
  async (count) => {
    const { app, wire, writes } = await startWithBackend()
    app.model.queue({ calls: ['甲', '乙', '丙'].slice(0, count).map((title) => post(title)) })
    const { pending, conversationId } = await app.ask('发公告')
    let stopping
    wire.intercept = ({ method }, forward) => {
      if (method === 'POST') stopping ??= app.api('turn.stop', { conversationId })
      return forward()
    }
    await app.approve(pending)
    await stopping

    const { status, calls } = await app.outcome(conversationId)
    expect(status).toBe('stopped')
    expect(calls.slice(1).map((call) => call.status)).toEqual(Array(count - 1).fill('cancelled'))
    expect(writes()).toHaveLength(1)
    expect(app.model.requests).toHaveLength(1)
  },
)
