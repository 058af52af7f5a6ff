import { watch } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import * as fc from 'fast-check'
import { afterAll, expect, test } from 'vitest'
import { withConnection } from '@main/store/backup-check'
import { BackupFolder } from '@main/store/backup-folder'
import { migrate, migrations } from '@main/store/migrate'
import { databasePath } from '@main/store/open'
import { startDeskhand, tempFolder } from '../e2e/support/deskhand'
import { kinds, titles } from '../main/backup/support'
import { startApp } from '../support/app'
import { expectSound } from './support/database'
import { startOffice } from './support/office'
import { isFullSet, seed } from './support/seeds'
import { startWindowProcess } from './support/window-process'
import { workloads } from './support/workloads'

const killsPerFolder = isFullSet ? 10 : 2
const folders = Array.from({ length: isFullSet ? 10 : 1 }, (_, index) => index + 1)
const options = { timeout: 600_000 }

/** A kill falls some milliseconds after a number of changes on disk, so it stays within the work on any machine. */
function killPoints(folder, maxChanges, maxDelayMs = 5) {
  const point = fc.record({ changes: fc.integer({ min: 1, max: maxChanges }), delayMs: fc.nat(maxDelayMs) })
  return fc.sample(fc.noBias(point), {
    seed: seed * 1000 + folder + maxChanges * 10,
    numRuns: killsPerFolder,
  })
}

/** `work` may end first. Whatever it throws before the kill fails the test. */
async function killDuring({ child, finished }, home, { changes, delayMs }, work) {
  const reached = Promise.withResolvers()
  const watcher = watch(home, () => --changes === 0 && reached.resolve())
  const working = work()
  try {
    await Promise.race([working, reached.promise.then(() => delayMs && sleep(delayMs))])
  } finally {
    child.kill('SIGKILL')
    watcher.close()
    await Promise.allSettled([finished, working])
  }
}

const tally = {}
function count(kind, cutOff) {
  tally[kind] ??= {}
  tally[kind][cutOff] = (tally[kind][cutOff] ?? 0) + 1
}
afterAll(() => isFullSet && console.log('What the kills cut off:', tally))

for (const [kind, { setUp, work, check, maxDelayMs }] of Object.entries(workloads)) {
  test.each(folders)(
    `kill -9 during ${kind} loses nothing and repeats nothing (%i)`,
    options,
    async (folder) => {
      const office = await startOffice()
      const home = tempFolder()
      const start = () => startWindowProcess({ ...office.env, DESKHAND_HOME: home })
      let app = await start()
      await setUp?.(app.client)

      const records = []
      for (const point of await killPoints(folder, 60, maxDelayMs)) {
        const earlier = records.length
        await killDuring(app, home, point, async () => {
          for (;;) {
            records.push({ name: `n${records.length}x` })
            await work(app.client, records.at(-1))
          }
        })

        app = await start()
        let cutOff
        for (const record of records.slice(earlier)) cutOff = await check(app.client, record, office)
        count(kind, cutOff)
        expect(office.writes()).toEqual([...new Set(office.writes())])
        expect(await app.client('backup.damage', {})).toBeNull()
        await expectSound(databasePath(home))
      }
      expect(await app.client('audit.verify', {})).toMatchObject({ ok: true })
    },
  )
}

const countMigrations = async (path) =>
  (await withConnection(path, (db) => db.all('SELECT name FROM migrations'))).length

test.each(folders)('kill -9 during migrations leaves one version, whole (%i)', options, async (folder) => {
  for (const [index, point] of (await killPoints(folder, 8)).entries()) {
    const home = tempFolder()
    const path = databasePath(home)
    const older = migrations.slice(0, 2 + index)
    await withConnection(path, async (db) => {
      await db.script('PRAGMA journal_mode = WAL')
      await migrate(db, older)
      await db.run(
        `INSERT INTO conversations VALUES ('c', 'local', 'Kept', '[]', NULL, 'recent', 1, 1, NULL)`,
      )
    })
    const upgrading = startDeskhand(['backup', 'list'], { DESKHAND_HOME: home })
    await killDuring(upgrading, home, point, () => upgrading.finished)

    const applied = await countMigrations(path)
    expect([older.length, migrations.length]).toContain(applied)
    count('migrations', applied === older.length ? 'an upgrade' : 'after the work')
    const app = await startApp({ dataFolder: home, demo: false })
    expect(await titles(app)).toEqual(['Kept'])
    const backups = await app.api('backup.list', {})
    expect(backups).not.toEqual([])
    for (const { name } of backups) {
      await expectSound(new BackupFolder(home).pathOf(name))
      expect(await countMigrations(new BackupFolder(home).pathOf(name))).toBe(older.length)
    }
    await app.close()
    await expectSound(path)
  }
})

test.each(folders.slice(0, 5))(
  'kill -9 during a restore leaves all of it or none (%i)',
  options,
  async (folder) => {
    for (const point of await killPoints(folder, 40)) {
      const before = await startApp({ demo: false })
      const home = before.dataFolder
      await before.api('conversation.create', { title: 'Earlier' })
      const { name } = await before.api('backup.create', {})
      await before.api('conversation.create', { title: 'Later' })
      await before.close()
      const restoring = startDeskhand(['backup', 'restore', name], { DESKHAND_HOME: home })
      await killDuring(restoring, home, point, () => restoring.finished)

      const app = await before.restart()
      const isRecorded = (await app.api('audit.list', {})).rows.some(({ action }) => action === 'restore')
      count('restores', isRecorded ? 'after the work' : 'a restore')
      expect((await titles(app)).toSorted()).toEqual(isRecorded ? ['Earlier'] : ['Earlier', 'Later'])
      expect(await kinds(app)).toEqual(expect.arrayContaining(isRecorded ? ['replaced'] : []))
      await app.close()
      await expectSound(databasePath(home))
    }
  },
)
