import { readFileSync, truncateSync } from 'node:fs'
import { expect, test } from 'vitest'
import { backUpIfDue } from '@main/backup/backups'
import { startApp } from '../../support/app'
import { backupIn, damage, databaseIn, kinds, say, titles } from './support'

async function damagedFolder(table) {
  const app = await startApp()
  await say(app, 'Kept')
  const backup = await app.api('backup.create', {})
  await app.call('get_current_time')
  await app.close()
  await damage(databaseIn(app.dataFolder), table)
  return { backup, dataFolder: app.dataFolder }
}

test.each([undefined, 'settings', 'accounts'])(
  'damage at start (%s) is kept aside, with the backup offered',
  async (table) => {
    const { backup, dataFolder } = await damagedFolder(table)
    const bytes = readFileSync(databaseIn(dataFolder))
    const app = await (await startApp({ dataFolder })).restart()
    await backUpIfDue(dataFolder, Date.now())

    const [aside] = await app.api('backup.list', {})
    expect(readFileSync(backupIn(dataFolder, aside)).equals(bytes)).toBe(true)
    await app.api('backup.create', {})
    expect(await app.api('backup.damage', {})).toMatchObject({
      notice: { en: expect.stringContaining(aside.name) },
      offered: backup,
    })

    await app.api('backup.restore', backup)
    expect(await titles(app)).toEqual(['Kept'])
    expect(await app.api('backup.damage', {})).toBeNull()
    // With the header gone the audit log is lost, and the check says so.
    expect((await app.api('audit.verify', {})).ok).toBe(table !== undefined)
  },
)

test.each([0, 100, 20_000])('a database cut to %i bytes is not taken for a new one', async (bytes) => {
  const { backup, dataFolder } = await damagedFolder('messages')
  truncateSync(databaseIn(dataFolder), bytes)
  const app = await startApp({ dataFolder })
  expect(await app.api('backup.damage', {})).toMatchObject({ offered: backup })
})

test('the data that a restore replaced is not what is offered', async () => {
  const app = await startApp()
  const backup = await app.api('backup.create', {})
  await app.api('backup.restore', backup)
  await app.close()
  await damage(databaseIn(app.dataFolder))
  expect(await (await app.restart()).api('backup.damage', {})).toMatchObject({ offered: backup })
})

test('of several that start on a damaged database, one keeps it aside', async () => {
  const { dataFolder } = await damagedFolder()
  const apps = await Promise.all([1, 2, 3].map(() => startApp({ dataFolder })))
  expect(await kinds(apps[0])).toEqual(['damaged', 'manual'])
})

test('damage that shows later is named, and a restore mends it and keeps the audit log', async () => {
  const { backup, dataFolder } = await damagedFolder('messages')
  const app = await startApp({ dataFolder })
  await expect(say(app, 'Lost')).rejects.toMatchObject({ code: 'store_damaged' })
  expect((await app.api('doctor.run', { language: 'en' })).checks[0].status).toBe('failed')

  expect((await app.api('backup.restore', backup)).keptAside).toMatch(/^damaged-/)
  expect(await titles(app)).toEqual(['Kept'])
  expect(await app.api('audit.verify', {})).toMatchObject({ ok: true, rows: 2 })
})
