import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { Database } from '@main/store/database'
import { databasePath } from '@main/store/open'
import { storeProblem } from '@main/store/store-problem'
import { say, titles } from '../main/backup/support'
import { startApp } from '../support/app'
import { expectSound } from './support/database'
import { approvalsOf, goOn, resources, startOffice } from './support/office'

const isFull = { code: 'store_full', message: expect.stringContaining('Free some space') }

/** Once `room` commits have been made, each further one fails as SQLite's does on a full disk. */
function watchDisk() {
  const disk = { room: Infinity }
  const { transaction } = Database.prototype
  const transactions = vi.spyOn(Database.prototype, 'transaction').mockImplementation(function (work) {
    return transaction.call(this, async (sql) => {
      const value = await work(sql)
      if (disk.room-- <= 0) throw storeProblem({ code: 'SQLITE_FULL' }, 'the data folder')
      return value
    })
  })
  const writes = vi.spyOn(Database.prototype, 'write').mockImplementation(function (all) {
    return this.transaction((sql) => sql.write(all))
  })
  onTestFinished(() => [transactions, writes].forEach((spy) => spy.mockRestore()))
  return disk
}

async function approveOnce(api, conversationId) {
  const verdicts = approvalsOf((await api('turn.outcome', { conversationId })).calls)
  const rows = verdicts.length > 0 && (await api('approval.decide', { verdicts }))
  return { rows, ...(await api('turn.outcome', { conversationId })) }
}

test(
  'the disk fills at each commit of a turn: once there is room it goes on, with no restart',
  { timeout: 120_000 },
  async () => {
    const office = await startOffice()
    const { api, events, dataFolder } = await startApp({ demo: false, model: null, env: office.env })
    const disk = watchDisk()

    let commits = 1
    for (let hasFilled = true; hasFilled; commits++) {
      const title = `n${commits}`
      const { id: conversationId } = await api('conversation.create', { resources, title })
      await api('turn.send', { conversationId, text: `Publish ${title}` })
      disk.room = commits - 1
      events.length = 0
      const told = await approveOnce(api, conversationId).catch(({ code }) => code)
      hasFilled = told.turn?.status !== 'done'
      disk.room = Infinity

      expect(JSON.stringify([events, told]).includes('store_full')).toBe(hasFilled)
      // If only the step from its last approval was not stored, the turn waits on until it is stopped.
      await api('turn.stop', { conversationId })
      expect(await goOn(api, conversationId)).toMatchObject({ turn: { status: 'done' } })
      expect(office.writes()).toEqual([...new Set(office.writes())])
    }
    expect(commits).toBeGreaterThan(8)
    expect(await api('audit.verify', {})).toMatchObject({ ok: true })
    await expectSound(databasePath(dataFolder))
  },
)

test('a message or a document that does not fit is refused whole, with the cause', async () => {
  const connect = vi.spyOn(Database, 'connect')
  onTestFinished(() => connect.mockRestore())
  const app = await startApp({ demo: false })
  const db = await connect.mock.results[0].value
  const { conversationId } = await say(app, 'Kept')
  const text = '年假 '.repeat(60_000)
  const file = { name: 'leave.md', base64: Buffer.from(text).toString('base64') }

  // SQLite raises this to the present size, and past it gives the error of a full disk.
  await db.script('PRAGMA max_page_count = 1')
  await expect(app.ask(text, { conversationId })).rejects.toMatchObject(isFull)
  await expect(app.api('knowledge.addFile', { file })).rejects.toMatchObject(isFull)
  expect((await app.api('conversation.open', { id: conversationId })).turns).toHaveLength(1)
  expect((await app.api('knowledge.overview', {})).documents).toEqual([])

  await db.script('PRAGMA max_page_count = 1000000')
  expect(await app.api('knowledge.addFile', { file })).toMatchObject({ status: 'added' })
  expect(await app.ask('Again', { conversationId })).toMatchObject({ status: 'done' })
  expect(await titles(app)).toEqual(['Kept'])
})

test('a lock file that could not be made is named, and is made for the next message', async () => {
  const app = await startApp()
  const folder = join(app.dataFolder, 'running')
  writeFileSync(folder, '')
  await expect(app.ask('Hello')).rejects.toMatchObject({ code: 'store_unwritable' })
  rmSync(folder)
  expect(await app.ask('Hello')).toMatchObject({ status: 'done' })
})
