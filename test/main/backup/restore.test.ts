import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { backUpIfDue } from '@main/backup/backups'
import { withConnection } from '@main/store/backup-check'
import { BackupFolder } from '@main/store/backup-folder'
import { migrate, migrations } from '@main/store/migrate'
import { startApp, temporaryFolder } from '../../support/app'
import { notice, startWithBackend } from '../../support/company'
import { end, goOn, noticesTitled, publish, runFlow } from '../flows/support'
import { backupIn, damage, databaseIn, kinds, say, titles, upload } from './support'

const text = (name, content) => ({ name, base64: Buffer.from(content).toString('base64') })
const backUp = (app) => app.api('backup.create', {})
const restore = (app, { name }) => app.api('backup.restore', { name })

test('a restore brings back the data and its indexes, and can itself be undone', async () => {
  const app = await startApp()
  await say(app, 'Earlier', '年假还剩几天')
  await app.api('knowledge.addFile', { file: text('leave.md', '病假需要医院证明。') })
  const backup = await backUp(app)
  await say(app, 'Later', '报销流程')
  await app.api('knowledge.remove', { ids: [(await app.api('knowledge.overview', {})).documents[0].id] })

  const { keptAside } = await restore(app, backup)
  expect(await titles(app)).toEqual(['Earlier'])
  expect(await app.api('conversation.search', { query: '年假' })).toHaveLength(1)
  expect(await app.api('conversation.search', { query: '报销' })).toEqual([])
  expect(JSON.stringify(await app.api('knowledge.search', { query: '病假' }))).toContain('医院证明')

  await restore(app, { name: keptAside })
  expect(await titles(app)).toEqual(['Later', 'Earlier'])
  expect(await say(app, 'After')).toMatchObject({ status: 'done' })
  expect((await app.api('doctor.run', { language: 'en' })).checks[0]).toMatchObject({ status: 'ok' })
})

test('an approval that ran after the backup has outcome unknown, and cannot run again', async () => {
  const { app, writes } = await startWithBackend()
  const asked = await app.call('create_notice', notice)
  const backup = await backUp(app)
  await app.approve(asked.pending)

  expect(await restore(app, backup)).toMatchObject({ unknownCalls: 1 })
  expect(await app.approve(asked.pending)).toMatchObject({
    turn: { problem: { code: 'restored' } },
    calls: [{ status: 'unknown' }],
  })
  expect(await app.api('approval.list', {})).toEqual([])
  expect(writes()).toHaveLength(1)
})

test('a flow is paused, and does not run the node again', async () => {
  const { app, writes } = await startWithBackend()
  const asked = await runFlow(app, { tell: publish('Hello', 'end'), end })
  const backup = await backUp(app)
  await app.approve(asked.pending)
  await restore(app, backup)

  const paused = await app.outcome(asked.conversationId)
  expect(paused.turn).toMatchObject({ status: 'failed', problem: { code: 'restored' } })
  await expect(goOn(app, paused)).rejects.toThrow('outcome is unknown')
  expect(writes()).toHaveLength(1)
})

test('the audit log, revoked tokens and spent tokens stay as they are, and the restore is recorded', async () => {
  const app = await startApp()
  await app.api('endpoint.createToken', { name: 'editor' })
  await say(app, 'Earlier')
  const backup = await backUp(app)
  await app.api('endpoint.revokeToken', (await app.api('endpoint.get', {})).tokens[0])
  await app.call('get_current_time')
  await say(app, 'Later')
  const { rows } = await app.api('audit.list', {})
  const quota = await app.api('usage.quota', {})

  await restore(app, backup)
  expect((await app.api('audit.list', {})).rows).toEqual([
    expect.objectContaining({ action: 'restore', arguments: expect.stringContaining(backup.name) }),
    ...rows,
  ])
  expect(await app.api('audit.verify', {})).toMatchObject({ ok: true })
  expect((await app.api('endpoint.get', {})).tokens).toEqual([])
  expect(await app.api('usage.quota', {})).toEqual(quota)
  await expect(
    withConnection(databaseIn(app.dataFolder), (db) => db.run('DELETE FROM audit')),
  ).rejects.toThrow('append-only')
})

test('nothing that the core had cached outlives a restore, and listeners still hear it', async () => {
  const app = await startApp()
  const backup = await backUp(app)
  await app.approve((await app.call('create_notice', notice)).pending)
  expect(await noticesTitled(app, notice.notice_title)).toBe(1)

  await restore(app, backup)
  app.events.length = 0
  expect(await noticesTitled(app, notice.notice_title)).toBe(0)
  expect(app.events).toContainEqual(expect.objectContaining({ type: 'call' }))
})

test('a restore stops a turn that is running', async () => {
  const app = await startApp()
  const backup = await backUp(app)
  app.model.queue({ text: 'Thinking', hang: true })
  await app.api('turn.send', { conversationId: (await app.api('conversation.create', {})).id, text: 'Go' })
  await restore(app, backup)
  expect(await titles(app)).toEqual([])
})

test('a file of several pieces moves the data and the audit log to a new computer, with no secret', async () => {
  const { app, wire } = await startWithBackend()
  await app.api('models.saveEndpoint', { baseUrl: app.model.url, key: 'sk-invented-for-a-backup' })
  await app.call('search_user', {})
  await withConnection(databaseIn(app.dataFolder), (db) =>
    db.run(`INSERT INTO unsent VALUES ('local', '', hex(randomblob(4e6)))`),
  )
  const { name, bytes } = await backUp(app)
  let file = Buffer.alloc(0)
  while (file.length < bytes) {
    const { base64 } = await app.api('backup.readPiece', { name, offset: file.length })
    file = Buffer.concat([file, Buffer.from(base64, 'base64')])
  }
  const token = wire.sent.at(-1).headers.get('authorization').replace('Bearer ', '')
  expect([token, 'sk-invented-for-a-backup'].filter((secret) => file.includes(secret))).toEqual([])

  const other = await startApp({ demo: false })
  await restore(other, await upload(other, file))
  expect(await titles(other)).toEqual(await titles(app))
  expect((await other.api('account.state', {})).current).toMatchObject({ userName: 'admin', signedIn: false })
  expect(await other.api('audit.verify', {})).toMatchObject({ ok: true, rows: 2 })
})

const edit = (script) => (path) => withConnection(path, (db) => db.script(script))

test.each([
  ['text', 'backup_foreign', (path) => writeFileSync(path, '姓名,部门')],
  ['empty', 'backup_foreign', (path) => writeFileSync(path, '')],
  ['another program’s', 'backup_foreign', edit('DROP TABLE migrations')],
  ['cut short', 'backup_damaged', (path) => writeFileSync(path, readFileSync(path).subarray(0, 20_000))],
  ['damaged inside', 'backup_damaged', (path) => damage(path, 'messages')],
  ['missing rows', 'backup_damaged', edit('DELETE FROM conversations')],
  ['newer', 'backup_too_new', edit(`INSERT INTO migrations VALUES ('999-later')`)],
])('a file that is %s is refused with its cause, and leaves nothing behind', async (_, code, spoil) => {
  const app = await startApp()
  await say(app, 'Kept')
  const backup = await backUp(app)
  const path = join(temporaryFolder(), 'copy.db')
  copyFileSync(backupIn(app.dataFolder, backup), path)
  await spoil(path)
  await expect(upload(app, readFileSync(path))).rejects.toMatchObject({ code })
  expect(readdirSync(join(app.dataFolder, 'backups'))).toEqual([backup.name])
  expect(await titles(app)).toEqual(['Kept'])
})

test('a restore that fails halfway changes nothing, and the core runs on', async () => {
  const app = await startApp()
  const backup = await backUp(app)
  await edit('DROP TABLE unsent')(backupIn(app.dataFolder, backup))
  await say(app, 'Kept')
  await expect(restore(app, backup)).rejects.toMatchObject({ code: 'backup_foreign' })
  expect(await titles(app)).toEqual(['Kept'])
  expect((await app.api('audit.list', {})).rows).toEqual([])
})

test('a restore is refused while another core has the data open', async () => {
  const app = await startApp()
  const backup = await backUp(app)
  const other = await startApp({ dataFolder: app.dataFolder })
  await say(other, 'Kept')
  await expect(restore(app, backup)).rejects.toMatchObject({ code: 'store_in_use' })
  expect(await titles(app)).toEqual(['Kept'])
})

test('a name cannot reach outside the list', async () => {
  const app = await startApp()
  await expect(app.api('backup.delete', { name: '../deskhand.db' })).rejects.toMatchObject({
    code: 'no_backup',
  })
})

test('an upgrade is preceded by a backup of the older version, which can be restored', async () => {
  const dataFolder = temporaryFolder()
  await withConnection(databaseIn(dataFolder), (db) => migrate(db, migrations.slice(0, 3)))
  const app = await startApp({ dataFolder })
  const [backup] = await app.api('backup.list', {})
  expect(await kinds(await startApp())).toEqual([])
  expect(backup.kind).toBe('upgrade')
  expect(
    await withConnection(backupIn(dataFolder, backup), (db) => db.all('SELECT * FROM migrations')),
  ).toHaveLength(3)

  await say(app, 'Later')
  await restore(app, backup)
  expect(await titles(app)).toEqual([])
})

test('one backup is made a day, three are kept, and one made by hand stays', async () => {
  const app = await startApp()
  await backUp(app)
  await backUpIfDue(app.dataFolder, Date.now())
  await backUpIfDue(app.dataFolder, Date.now())
  expect(await kinds(app)).toEqual(['daily', 'manual'])
  for (const day of [2, 3, 4, 5]) await backUpIfDue(app.dataFolder, Date.now() + day * 86_400_000)
  expect((await new BackupFolder(app.dataFolder).list()).map(({ kind }) => kind)).toEqual([
    'daily',
    'daily',
    'daily',
    'manual',
  ])
})
