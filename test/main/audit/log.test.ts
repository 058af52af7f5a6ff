import { hash } from 'node:crypto'
import readExcelFile from 'read-excel-file/node'
import { expect, test } from 'vitest'
import { startApp } from '../../support/app'
import { notice, startWithBackend } from '../../support/company'
import { appWith, httpServer } from '../mcp/support/servers'
import { tamper, withDatabase } from './support'

const rowsOf = async (app, filter) => (await app.api('audit.list', { filter })).rows.reverse()

test('a write is recorded from the question to the read-back, with who, what and the rule', async () => {
  const { app, server } = await startWithBackend()
  const [asked] = (await app.call('create_notice', notice)).pending
  const edit = { ...notice, notice_title: '周六停电' }
  await app.approve(
    await app.api('approval.edit', { id: asked.id, revision: asked.revision, arguments: edit }),
  )

  const rows = await rowsOf(app)
  expect(rows.map(({ outcome }) => outcome)).toEqual(['pending', 'edited', 'approved', 'done', 'checked'])
  expect(rows[2]).toMatchObject({
    who: `admin (${new URL(server.url).host}, 000000)`,
    action: 'create_notice',
    callId: asked.id,
    subject: { zh: '周六停电' },
    arguments: JSON.stringify(edit),
    rule: 'ask (default)',
  })
})

test('reads, refusals, rejections, broken calls and callers from outside are recorded too', async () => {
  const app = await startApp({ policy: { deniedTools: ['delete_*'] } })
  await app.call('search_dept')
  await app.call('delete_notice', { notice_id: '1' })
  await app.reject((await app.call('create_notice', notice)).pending, '日期不对')
  app.model.queue({ calls: [['search_user', '{"keyword":']] })
  await app.ask('Go')
  await app.api('endpoint.call', { tool: 'get_current_user', arguments: {} }).catch(() => undefined)

  expect((await rowsOf(app)).slice(0, 5)).toMatchObject([
    { action: 'search_dept', outcome: 'done', rule: 'allow (default)' },
    { action: 'delete_notice', outcome: 'failed', rule: 'deny delete_* (policy)' },
    { action: 'create_notice', outcome: 'pending' },
    { action: 'create_notice', outcome: 'rejected', detail: { zh: '日期不对' } },
    { action: 'search_user', outcome: 'failed' },
  ])
})

test('secrets are removed from arguments, by their name and by their value', async () => {
  const app = await appWith({ fake: await httpServer() })
  await app.tools(['mcp:fake'])
  app.secrets.conceal('sk-invented-secret')
  await app.run('act', { login: { password: 'hunter22' }, note: 'use sk-invented-secret' })
  expect((await rowsOf(app))[0].arguments).toBe('{"login":{"password":"[redacted]"},"note":"use [redacted]"}')
})

test('arguments past 30,000 characters are cut, and their hash is kept', async () => {
  const app = await startApp()
  const args = { keyword: 'x'.repeat(40_000) }
  await app.call('search_user', args)
  const json = JSON.stringify(args)
  expect((await rowsOf(app))[0].arguments).toBe(
    `${json.slice(0, 30_000)}… (${json.length} characters, SHA-256 ${hash('sha256', json)})`,
  )
})

test('a call that cannot be recorded does not run', async () => {
  const { app, writes } = await startWithBackend()
  const { pending } = await app.call('create_notice', notice)
  await withDatabase(app.dataFolder, (db) =>
    db.script(`CREATE TRIGGER full BEFORE INSERT ON audit BEGIN SELECT RAISE(ABORT, 'full'); END`),
  )
  await app.approve(pending).catch(() => undefined)
  expect(writes()).toEqual([])
  expect((await app.api('approval.get', { id: pending[0].id })).status).toBe('pending')
})

test('the filter takes text as text, and one account sees no row of another', async () => {
  const app = await startApp()
  await app.call('search_user', { keyword: '100%' })
  await app.call('search_dept')
  await app.call('create_notice', notice)
  const actions = async (filter) => (await rowsOf(app, filter)).map(({ action }) => action)

  expect(await actions({ text: '%' })).toEqual(['search_user'])
  expect(await actions({ text: '机房' })).toEqual(['create_notice'])
  expect(await actions({ text: 'SEARCH_', outcome: 'done' })).toEqual(['search_user', 'search_dept'])
  expect(await actions({ from: Date.now() + 1 })).toEqual([])
  expect(await actions({ until: Date.now() + 1 })).toHaveLength(3)
  await app.api('account.enterDemo', { key: 'demo:000000:clerk' })
  expect(await actions()).toEqual([])
})

test('the filter finds what JSON escapes, and no name of a field', async () => {
  const app = await startApp()
  await app.call('create_notice', { ...notice, notice_title: 'C:\\Tmp "a_b"' })
  await app.call('search_dept', { keyword: 'a-b' })
  const total = async (text) => (await app.api('audit.list', { filter: { text } })).total

  expect(await Promise.all(['c:\\tmp', '"A_B"', 'a_b', '"keyword":"a-b"'].map(total))).toEqual([1, 1, 1, 1])
  expect(await Promise.all(['callId', 'null', '"at"'].map(total))).toEqual([0, 0, 0])
})

test('pages run from the newest row, past one that is no longer JSON', async () => {
  const app = await startApp()
  for (const keyword of ['a', 'b', 'c', 'd']) await app.call('search_dept', { keyword })
  async function page(offset, filter) {
    const { rows, total } = await app.api('audit.list', { filter, offset, limit: 3 })
    return [total, ...rows.map(({ sequence }) => sequence)]
  }
  expect([await page(0), await page(3), await page(6)]).toEqual([[4, 4, 3, 2], [4, 1], [4]])

  await tamper(app.dataFolder, `UPDATE audit SET entry = 'search_dept' WHERE sequence = 3`)
  expect(await page(0)).toEqual([4, 4, 2])
  for (const filter of [{ text: 'dept' }, { outcome: 'done' }, { from: 1 }, { until: Date.now() + 1 }])
    expect(await page(0, filter)).toEqual([3, 4, 2, 1])
})

test('in the export a formula stays text', async () => {
  const app = await startApp()
  await app.call('create_notice', { ...notice, notice_title: '=1+1' })
  const { name, base64 } = await app.api('audit.export', { language: 'en' })
  const [{ data }] = await readExcelFile(Buffer.from(base64, 'base64'))
  expect(name).toBe('Audit log.xlsx')
  expect(Object.fromEntries(data[0].map((heading, at) => [heading, data[1][at]]))).toMatchObject({
    Row: 1,
    Tool: 'create_notice',
    Record: '=1+1',
    Outcome: 'Asked',
  })
})
