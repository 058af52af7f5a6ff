import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { startApp } from '../../support/app'
import { notice, startWithBackend } from '../../support/company'
import { withDatabase } from '../audit/support'

const filesHolding = (folder, text) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && readFileSync(join(entry.parentPath, entry.name)).includes(text))
    .map(({ name }) => name)
const currentId = async (app) => (await app.api('account.state', {})).current.identity.id

test('the bytes of one account leave every table, index and backup; the audit log and other accounts stay', async () => {
  const { app, server } = await startWithBackend()
  await app.signIn(server, { userName: 'clerk', password: 'clerk123' })
  await app.ask('words-of-the-clerk')
  await app.signIn(server)
  const id = await currentId(app)
  app.model.queue({ calls: [['search_user']] }, { calls: [['create_notice', notice]] })
  await app.ask('zebrastripes '.repeat(2000), { resources: ['tool:search_user', 'tool:create_notice'] })
  mkdirSync(join(app.dataFolder, 'backups'), { recursive: true })
  await withDatabase(app.dataFolder, (db) =>
    db.script(`CREATE TABLE later (identity_id TEXT, text TEXT); INSERT INTO later VALUES ('${id}', 'zebrastripes');
      CREATE VIRTUAL TABLE later_index USING fts5(identity_id UNINDEXED, text); INSERT INTO later_index SELECT * FROM later;
      VACUUM INTO '${join(app.dataFolder, 'backups/old.db')}'`),
  )
  expect(filesHolding(app.dataFolder, 'zebrastripes')).toContain('old.db')

  expect(await app.api('privacy.erase', { id })).toEqual({ left: [] })
  for (const text of ['zebrastripes', '13800000002']) expect(filesHolding(app.dataFolder, text)).toEqual([])
  expect(filesHolding(app.dataFolder, 'words-of-the-clerk')).toEqual(
    expect.arrayContaining(['deskhand.db', 'old.db']),
  )
  expect(await app.secrets.get(`account-token:${id}`, server.url)).toBeUndefined()
  expect((await app.api('account.state', {})).saved.map(({ userName }) => userName)).toEqual(['clerk'])

  await app.signIn(server)
  expect(await app.api('conversation.list', {})).toEqual([])
  const { rows } = await app.api('audit.list', {})
  expect(rows.map(({ action, outcome }) => `${action} ${outcome}`)).toEqual([
    'erase event',
    'create_notice cancelled',
    'create_notice pending',
    'search_user done',
  ])
  expect((await app.api('audit.verify', {})).ok).toBe(true)
})

test('it stops a turn that is running, and names a backup that it cannot clean', async () => {
  const app = await startApp({ demo: false })
  app.model.queue({ text: 'zebrastripes', hang: true })
  const { id: conversationId } = await app.api('conversation.create', {})
  await app.api('turn.send', { conversationId, text: 'Go' })
  await expect.poll(() => app.events.some(({ type }) => type === 'delta')).toBe(true)
  mkdirSync(join(app.dataFolder, 'backups'), { recursive: true })
  writeFileSync(join(app.dataFolder, 'backups/damaged.db'), 'not a database '.repeat(100))

  expect((await app.api('privacy.erase', { id: 'local' })).left).toMatchObject([
    { en: expect.stringContaining('damaged.db') },
  ])
  expect(filesHolding(app.dataFolder, 'zebra')).toEqual([])
})

test('a conversation that was just deleted is erased with the rest', async () => {
  const app = await startApp({ demo: false })
  await app.api('conversation.delete', { id: (await app.ask('zebrastripes')).conversationId })
  expect(await app.api('privacy.erase', { id: 'local' })).toEqual({ left: [] })
  expect(filesHolding(app.dataFolder, 'zebrastripes')).toEqual([])
})

test('nothing is erased for an account other than the one that was asked about', async () => {
  const app = await startApp()
  await app.ask('Hello')
  await expect(app.api('privacy.erase', { id: 'local' })).rejects.toMatchObject({ code: 'other_account' })
  expect(await app.api('conversation.list', {})).toHaveLength(1)
})

test('an erasure does not give back the policy’s quota', async () => {
  const app = await startApp({ demo: false, policy: { dailyTokenQuota: 100_000 } })
  await app.ask('Hello')
  await app.api('privacy.erase', { id: 'local' })
  expect((await app.api('usage.quota', {})).usedToday).toBe(110)
})
