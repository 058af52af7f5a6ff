import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { hashOf, nextLink } from '@main/audit/chain'
import { linksAfter } from '@main/store/audit'
import { localIdentity } from '@shared/identity'
import { startApp } from '../../support/app'
import { keychain, tamper, withDatabase } from './support'

async function fiveRows(options = { secrets: keychain() }) {
  const app = await startApp({ demo: false, ...options })
  for (let count = 0; count < 5; count += 1) await app.call('get_current_time')
  await app.close()
  return app
}

async function verdictOf(app) {
  const { faults, limits, ...verdict } = await app.api('audit.verify', {})
  return { ...verdict, faults: faults.map(({ en }) => en), limits: limits.map(({ en }) => en).join() }
}

const removeLastTwo = `DELETE FROM audit WHERE sequence > 3; UPDATE sqlite_sequence SET seq = 3 WHERE name = 'audit'`

test('an untouched log is sound, and refuses an update or a delete', async () => {
  const app = await (await fiveRows()).restart()
  expect(await verdictOf(app)).toMatchObject({ ok: true, rows: 5, anchor: 'keychain', limits: '' })
  for (const statement of ['DELETE FROM audit', `UPDATE audit SET hash = ''`]) {
    await expect(withDatabase(app.dataFolder, (db) => db.run(statement))).rejects.toThrow('append-only')
  }
})

test.each([
  [`UPDATE audit SET entry = replace(entry, 'done', 'failed') WHERE sequence = 2`, 'Row 2 was edited.'],
  [`UPDATE audit SET identity_id = 'other' WHERE sequence = 5`, 'Row 5 was edited.'],
  [`UPDATE audit SET entry = 'junk' WHERE sequence = 1`, 'Row 1 was edited.'],
  ['DELETE FROM audit WHERE sequence = 1', 'Row 1 was removed.'],
  ['DELETE FROM audit WHERE sequence IN (2, 3)', 'Rows 2 to 3 were removed.'],
  [removeLastTwo, 'Rows 4 to 5 were removed.'],
  ['DELETE FROM audit; DELETE FROM sqlite_sequence', 'Rows 1 to 5 were removed.'],
])('finds: %s', async (statements, fault) => {
  const closed = await fiveRows()
  await tamper(closed.dataFolder, statements)
  rmSync(join(closed.dataFolder, 'audit-head'))
  const app = await closed.restart()
  expect(await verdictOf(app)).toMatchObject({ ok: false, faults: [fault] })
  await app.api('audit.list', {})
})

test('finds a chain that was hashed afresh', async () => {
  const closed = await fiveRows()
  let previous = ''
  for (const link of await withDatabase(closed.dataFolder, (db) => linksAfter(db, 0, 5))) {
    const entry = link.entry.replace('done', 'failed')
    previous = hashOf(previous, { ...link, entry })
    await tamper(
      closed.dataFolder,
      `UPDATE audit SET entry = '${entry}', hash = '${previous}' WHERE sequence = ${link.sequence}`,
    )
  }
  expect((await verdictOf(await closed.restart())).faults).toEqual([expect.stringContaining('rewritten')])
})

test('going on working does not hide that the last rows were removed', async () => {
  const closed = await fiveRows()
  await tamper(closed.dataFolder, removeLastTwo)
  let app = closed
  for (let run = 0; run < 3; run += 1) await (app = await app.restart()).call('get_current_time')
  expect(await verdictOf(app)).toMatchObject({
    ok: false,
    faults: [expect.stringContaining('its head, row 5')],
  })
})

test('a crash between the commit and the saving of the head is not tampering', async () => {
  const closed = await fiveRows()
  await withDatabase(closed.dataFolder, (db) =>
    db.transaction(async (sql) => sql.write([await nextLink(sql, localIdentity, { at: 1 })])),
  )
  const app = await closed.restart()
  expect(await verdictOf(app)).toMatchObject({
    ok: true,
    limits: expect.stringContaining('newer than the saved head: 1'),
  })
  await app.call('get_current_time')
  expect(await verdictOf(app)).toMatchObject({ ok: true, rows: 7, limits: '' })
})

test('a head that has gone is named, also once a new one has been saved', async () => {
  const app = await (await fiveRows()).restart({ secrets: keychain() })
  expect((await verdictOf(app)).limits).toContain('head was not found')
  vi.setSystemTime(Date.now() + 3_600_000)
  onTestFinished(() => void vi.useRealTimers())
  await app.call('get_current_time')
  expect((await verdictOf(app)).limits).toContain('kept only since')
})

test('with no keychain it still finds removed last rows, and says what it could not check', async () => {
  const closed = await fiveRows({})
  await tamper(closed.dataFolder, removeLastTwo)
  expect(await verdictOf(await closed.restart())).toMatchObject({
    anchor: 'file',
    faults: ['Rows 4 to 5 were removed.'],
    limits: expect.stringContaining('no keychain'),
  })
})

test('calls that end at the same moment each get their place in the chain', async () => {
  const app = await startApp({ demo: false })
  app.model.queue({ calls: Array.from({ length: 8 }, () => ['get_current_time', {}]) }, 'Noon.')
  const { calls } = await app.ask('What time is it?')
  expect(calls.map(({ status }) => status)).toEqual(Array(8).fill('done'))
  expect(await verdictOf(app)).toMatchObject({ ok: true, rows: 8 })
})
