import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { listCalls, listCallsSetAside, listPendingCalls, listRunningCalls } from '@main/store/calls'
import { listConversations } from '@main/store/conversations'
import { listMessages } from '@main/store/messages'
import { migrate, migrations } from '@main/store/migrate'
import { openDatabase } from '@main/store/open'
import { Presence } from '@main/store/presence'
import { listMovingTurns, listOpenTurns, listTurns } from '@main/store/turns'
import { localIdentity } from '@shared/identity'
import { temporaryFolder } from '../../support/app'

async function open(folder = temporaryFolder()) {
  const db = await openDatabase(folder)
  onTestFinished(() => db.close())
  return db
}

test('opens in WAL mode, with every migration applied', async () => {
  const db = await open()
  expect(await db.get('PRAGMA journal_mode')).toEqual({ journal_mode: 'wal' })
  expect(await db.all('SELECT name FROM migrations ORDER BY name')).toEqual(
    migrations.map(({ name }) => ({ name })),
  )
})

test('several openers of a new folder migrate it once', async () => {
  const folder = temporaryFolder()
  const [db] = await Promise.all([open(folder), open(folder), open(folder)])
  expect(await db.all('SELECT name FROM migrations')).toHaveLength(migrations.length)
})

test('a migration that fails leaves the older version whole', async () => {
  const db = await open()
  const broken = { name: '999-broken', script: 'CREATE TABLE half (id); SELECT id FROM nowhere' }
  await expect(migrate(db, [...migrations, broken])).rejects.toThrow('nowhere')
  expect(await db.all("SELECT name FROM sqlite_schema WHERE name = 'half'")).toEqual([])
})

test('a database from a newer version is refused', async () => {
  const folder = temporaryFolder()
  await migrate(await open(folder), [
    ...migrations,
    { name: '999-future', script: 'CREATE TABLE future (id)' },
  ])
  await expect(openDatabase(folder)).rejects.toMatchObject({ code: 'store_too_new' })
})

test('a damaged database is named, and left as it is', async () => {
  const folder = temporaryFolder()
  const junk = 'not a database '.repeat(100)
  writeFileSync(join(folder, 'deskhand.db'), junk)
  await expect(openDatabase(folder)).rejects.toMatchObject({ code: 'store_damaged' })
  expect(readFileSync(join(folder, 'deskhand.db'), 'utf8')).toBe(junk)
})

test('a data folder that cannot be written is named, with the way out', async () => {
  const file = join(temporaryFolder(), 'file')
  writeFileSync(file, '')
  const refusal = await openDatabase(join(file, 'data')).catch((error) => error)
  expect(refusal.code).toBe('store_unwritable')
  expect(refusal.message).toContain(file)
  expect(refusal.message).toContain('DESKHAND_HOME')
})

test('a query made during a transaction neither joins it nor sees it', async () => {
  const db = await open()
  const failing = db.transaction(async (sql) => {
    await sql.run("INSERT INTO settings VALUES ('', 'inside', '1')")
    throw new Error('no')
  })
  const outside = db.run("INSERT INTO settings VALUES ('', 'outside', '1')")
  await expect(failing).rejects.toThrow('no')
  await outside
  expect(await db.all('SELECT key FROM settings')).toEqual([{ key: 'outside' }])
})

test.each([
  [
    'conversations',
    (sql) => listConversations(sql, localIdentity, { shelf: 'recent', before: 1, limit: 10 }),
  ],
  ['turns', (sql) => listTurns(sql, localIdentity, 'c', { limit: 20 })],
  ['open turns', (sql) => listOpenTurns(sql, localIdentity)],
  ['moving turns', (sql) => listMovingTurns(sql, localIdentity)],
  ['messages', (sql) => listMessages(sql, localIdentity, ['t'])],
  ['calls', (sql) => listCalls(sql, localIdentity, ['t'])],
  ['calls set aside', (sql) => listCallsSetAside(sql, localIdentity, 'c')],
  ['pending calls', (sql) => listPendingCalls(sql, localIdentity)],
  ['running calls', (sql) => listRunningCalls(sql, localIdentity)],
])('listing %s scans no table', async (_what, query) => {
  const db = await open()
  const plan = []
  await query({
    all: async (sql, ...values) => (plan.push(...(await db.all(`EXPLAIN QUERY PLAN ${sql}`, ...values))), []),
  })
  expect(plan).not.toEqual([])
  expect(plan.map(({ detail }) => detail).filter((detail) => /^SCAN (?!json_each)/.test(detail))).toEqual([])
})

test('an owner is alive for as long as it holds its lock', async () => {
  const folder = temporaryFolder()
  const [worker, watcher] = [new Presence(folder), new Presence(folder)]
  const owner = await worker.owner()
  expect(await watcher.isAlive(owner)).toBe(true)
  await worker.close()
  expect(await watcher.isAlive(owner)).toBe(false)
})
