import { describe, expect, test } from 'vitest'
import { notice, rowsOf, startWithBackend } from '../support/company'

const clerk = { userName: 'clerk', password: 'clerk123' }
const otherTenant = { tenantId: '100001', password: 'tenant123' }

describe('1. No more than the person may do', () => {
  test('one identity sees and touches nothing of another’s', async () => {
    const { app, server } = await startWithBackend()
    const { conversationId, pending } = await app.call('create_notice', notice)
    await app.api('rule.set', { pattern: 'search_*', decision: 'deny' })
    await app.signIn(server, otherTenant)

    for (const route of ['conversation.list', 'approval.list', 'rule.list'])
      expect(await app.api(route, {})).toEqual([])
    expect(await app.api('approval.count', {})).toBe(0)
    for (const attempt of [
      () => app.api('conversation.open', { id: conversationId }),
      () => app.api('conversation.delete', { id: conversationId }),
      () => app.api('approval.get', { id: pending[0].id }),
      () => app.ask('Hello', { conversationId }),
      () => app.approve(pending),
    ]) {
      await expect(attempt()).rejects.toMatchObject({ code: 'not_found' })
    }
  })

  test('a turn keeps its identity when the window switches account, and the new account hears none of it', async () => {
    const { app, server, wire } = await startWithBackend()
    await app.call('search_notice')
    const token = wire.sent.at(-1).headers.get('authorization')
    const { id } = await app.api('conversation.create', {})
    const answered = new Promise((resolve) => {
      app.model.queue(
        async () => {
          await app.signIn(server, clerk)
          app.events.length = 0
          return { calls: [['search_user', { keyword: 'admin' }]] }
        },
        () => (resolve(), 'Done.'),
      )
    })
    await app.api('turn.send', { conversationId: id, text: 'Go' })
    await answered

    expect(
      wire.sent.findLast(({ url }) => url.includes('/system/user/list')).headers.get('authorization'),
    ).toBe(token)
    expect(JSON.stringify(app.events)).not.toContain(id)
  })

  test('another tenant’s id is refused before any approval', async () => {
    const { app, server, writes } = await startWithBackend()
    const { notice_id } = rowsOf((await app.call('search_notice')).calls[0])[0]
    await app.signIn(server, otherTenant)
    expect((await app.call('delete_notice', { notice_id })).calls).toMatchObject([
      { status: 'failed', approval: null },
    ])
    expect(writes()).toEqual([])
  })
})

describe('6. A tool is never missing without a reason', () => {
  test('each tool that the model is not offered says why, in both languages', async () => {
    const { app, server } = await startWithBackend({ policy: { deniedTools: ['get_current_time'] } })
    await app.signIn(server, clerk)
    const resources = ['tool:delete_user']
    await app.ask('Hello', { resources })

    const missing = (await app.api('tool.list', { resources })).filter(
      ({ name }) => !app.model.offered().includes(name),
    )
    const reasons = Object.fromEntries(missing.map(({ name, hidden }) => [name, hidden?.message]))
    expect(Object.values(reasons).filter((message) => !message?.zh || !message.en)).toEqual([])
    expect(reasons.delete_user.en).toContain('system:user:remove')
    expect(reasons.get_current_time.en).toContain('company policy')
  })
})
