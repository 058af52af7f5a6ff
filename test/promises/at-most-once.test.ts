import { describe, expect, test } from 'vitest'
import { openDatabase } from '@main/store/open'
import { startApp } from '../support/app'
import { notice, startWithBackend } from '../support/company'

/** Leaves the rows as a process does that dies in mid-call. The end-to-end suite kills a real one. */
async function abandon(dataFolder, table) {
  const db = await openDatabase(dataFolder)
  await db.run(`UPDATE ${table} SET status = 'running', owner = 'a-process-that-died'`)
  await db.close()
}

describe('4. What was approved is what runs, at most once', () => {
  test('an approval outlives the process: it runs once, and the turn goes on', async () => {
    const { app, writes } = await startWithBackend()
    app.model.queue({ calls: [['create_notice', notice]] }, '已发出。')
    await app.ask('给全员发个公告')
    const again = await app.restart()
    const [{ call }] = await again.api('approval.list', {})
    expect(writes()).toEqual([])

    expect(await again.approve(call)).toMatchObject({ status: 'done', answer: '已发出。' })
    expect((await again.approve(call)).rows[0].problem.code).toBe('already_decided')
    expect(writes()).toMatchObject([{ body: expect.stringContaining(notice.notice_title) }])
  })

  test('approved from four cores at once, it runs once and the turn goes on once', async () => {
    const first = await startApp()
    first.model.queue({ calls: [['create_notice', notice]] })
    const { pending } = await first.ask('Send it')
    const { dataFolder, model } = first
    const apps = [first, ...(await Promise.all([1, 2, 3].map(() => startApp({ dataFolder, model }))))]

    const outcomes = await Promise.all(apps.map((app) => app.approve(pending)))
    expect(outcomes.filter(({ rows }) => rows[0].problem === null)).toHaveLength(1)
    expect(model.requests).toHaveLength(2)
    expect(
      (await first.call('search_notice', { keyword: notice.notice_title })).calls[0].result.blocks[0].total,
    ).toBe(1)
  })

  test('a write whose answer is lost has outcome unknown, is not repeated, and can be looked up', async () => {
    const { app, wire, writes } = await startWithBackend()
    const { pending } = await app.call('create_notice', notice)
    wire.intercept = async ({ method }, forward) => {
      const response = await forward()
      if (method === 'POST') throw new TypeError('fetch failed', { cause: { code: 'ECONNRESET' } })
      return response
    }
    const { status, calls } = await app.approve(pending)
    expect([status, calls[0].status]).toEqual(['failed', 'unknown'])

    expect((await app.approve(calls)).rows[0].problem.code).toBe('outcome_unknown')
    expect(await app.api('approval.check', { id: calls[0].id })).toMatchObject({
      status: 'done',
      readBack: 'matches',
    })
    expect(writes()).toHaveLength(1)
  })

  test('a call that a crash cut off is noticed by the next command, and the conversation goes on', async () => {
    const { app, writes } = await startWithBackend()
    app.model.queue({ calls: [['create_notice', notice]] })
    const { pending, conversationId } = await app.ask('Send it')
    await abandon(app.dataFolder, 'calls')

    expect((await app.api('approval.get', { id: pending[0].id })).status).toBe('unknown')
    expect((await app.outcome(conversationId)).turn.problem.code).toBe('interrupted')
    await app.api('turn.continue', { conversationId })
    expect((await app.outcome(conversationId)).status).toBe('done')
    expect(app.model.results()[0]).toMatch(/^Outcome unknown/)
    expect(writes()).toEqual([])
  })
})

describe('9. Nothing acknowledged is lost', () => {
  test('a message is stored by the time it is acknowledged, and another process leaves its turn alone', async () => {
    const app = await startApp()
    app.model.queue({ hang: true })
    const { id } = await app.api('conversation.create', {})
    await app.api('turn.send', { conversationId: id, text: '别丢了' })

    const other = await startApp({ dataFolder: app.dataFolder })
    expect(await other.api('conversation.open', { id })).toMatchObject({
      turns: [{ status: 'running' }],
      messages: [{ text: '别丢了' }],
    })
    await expect(other.ask('Me too', { conversationId: id })).rejects.toMatchObject({ code: 'busy' })
  })

  test('a pending approval survives a crash of the turn that made it', async () => {
    const app = await startApp()
    const { pending } = await app.call('create_notice', notice)
    await abandon(app.dataFolder, 'turns')
    expect((await app.approve(pending)).status).toBe('done')
  })

  test('a change made on an older version is refused, never overwritten', async () => {
    const app = await startApp()
    const { id, version } = await app.api('conversation.create', {})
    await app.api('conversation.update', { id, version, resources: ['tool:search_user'] })

    await expect(app.api('conversation.update', { id, version, resources: [] })).rejects.toMatchObject({
      code: 'conflict',
    })
    expect((await app.api('conversation.open', { id })).conversation.resources).toEqual(['tool:search_user'])
  })
})
