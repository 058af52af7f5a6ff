import { expect, test, vi } from 'vitest'
import { startApp } from '../../support/app'
import { startWithBackend } from '../../support/company'
import { fileOf } from '../knowledge/support'
import { generations, standIn } from './support'

test.each(generations)(
  'on %i.x, an approved write whose token died waits for a sign-in and runs once',
  async (generation) => {
    const [app, server] = await Promise.all([
      startApp({ demo: false, hasWindow: true, model: null }),
      standIn({ generation }),
    ])
    await app.signIn(server)
    const { pending, conversationId } = await app.call('create_notice', {
      notice_title: '机房停电',
      notice_content: '周五 18:00',
    })
    server.expireTokens()
    expect((await app.approve(pending)).status).toBe('awaiting_sign_in')

    await app.signIn(server)
    await vi.waitFor(async () => expect((await app.outcome(conversationId)).status).toBe('done'), 10_000)
    const { calls } = await app.call('search_notice', { keyword: '机房停电' })
    expect(calls[0].result.blocks[0].total).toBe(1)
  },
)

test('a token that dies while a spreadsheet’s names are looked up pauses the turn, and no row is lost', async () => {
  const { app, server } = await startWithBackend()
  const file = fileOf('people.xlsx')
  const columns = { nick_name: '姓名', user_name: '登录名', dept_id: '部门' }
  app.model.queue(() => {
    server.expireTokens()
    return { calls: [['for_each_row', { attachment: file.name, tool: 'create_user', columns }]] }
  })
  const attachments = [await app.api('attachment.read', { file })]
  const { status, calls, conversationId } = await app.ask('创建这些人', { attachments })
  expect(status).toBe('awaiting_sign_in')
  expect(calls).toHaveLength(1)

  const later = await app.restart()
  await later.signIn(server)
  await vi.waitFor(
    async () => expect((await later.outcome(conversationId)).status).toBe('awaiting_approval'),
    10_000,
  )
  const { pending } = await later.outcome(conversationId)
  expect(pending.map((call) => call.arguments.dept_id)).toEqual(['103', '105'])
  await later.approve(pending)
  expect(later.model.results()).toEqual(['Rows read from people.xlsx: 2.\nRow 4, 5: Done.'])
})
