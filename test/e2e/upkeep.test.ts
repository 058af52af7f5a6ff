import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { damage, databaseIn } from '../main/backup/support'
import { deskhand, tempFolder } from './support/deskhand'
import { openWindow } from './support/window'

const press = (within, name) => within.getByRole('button', { name, exact: true }).click()
const titles = async (client) => (await client('conversation.list', {})).map(({ title }) => title)

async function download(page, button) {
  const path = join(tempFolder(), 'saved.db')
  const [saved] = await Promise.all([page.waitForEvent('download'), press(page, button)])
  await saved.saveAs(path)
  return path
}

async function restoreFile(page, path) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, '从文件恢复…')])
  await chooser.setFiles(path)
  await press(page.getByRole('alertdialog').or(page.getByRole('dialog')), '恢复')
}

async function damagedHome() {
  const env = { DESKHAND_HOME: tempFolder() }
  await deskhand(['call', 'get_current_time', '--demo'], env)
  const name = (await deskhand(['backup', 'create'], env)).stdout.trim()
  await damage(databaseIn(env.DESKHAND_HOME))
  return { env, name }
}

test('the window backs up to a file, refuses another file, restores, and saves the doctor’s report', async () => {
  const { page, client, errors } = await openWindow({ demo: true })
  await client('conversation.create', { title: 'Earlier' })
  await press(page, '设置')
  await press(page, '备份')
  await press(page, '立即备份')
  const file = await download(page, '另存为文件')
  await client('conversation.create', { title: 'Later' })

  writeFileSync(`${file}.db`, '姓名,部门')
  await restoreFile(page, `${file}.db`)
  await page.getByRole('alert').getByText('不是 Deskhand 的备份').waitFor()
  await restoreFile(page, file)
  await Promise.all([page.waitForEvent('load'), press(page, '继续')])
  await page.getByText('恢复前 ·').waitFor()
  expect(await titles(client)).toEqual(['Earlier'])

  await press(page, '诊断')
  await press(page, '开始检查')
  expect(readFileSync(await download(page, '保存报告'), 'utf8')).toMatch(/\[正常\] 后台[^]*backup_foreign/)
  expect(errors).toEqual([])
})

test('the window offers the backup when the database is damaged', async () => {
  const { env } = await damagedHome()
  const { page, client } = await openWindow({ demo: true, home: env.DESKHAND_HOME })
  await press(page.getByRole('dialog', { name: '数据库已损坏' }), '恢复')
  await page.getByRole('dialog', { name: '已恢复' }).waitFor()
  expect(await titles(client)).toHaveLength(1)
})

test('a command offers the backup too, and saves and restores a file', async () => {
  const { env, name } = await damagedHome()
  const checked = await deskhand(['doctor', '--json'], env)
  expect(checked.stderr).toContain(`deskhand backup restore ${name}`)
  expect(checked.json.checks[0]).toMatchObject({ id: 'database', status: 'warning' })
  expect(await deskhand(['backup', 'restore', name], env)).toMatchObject({ code: 0 })

  const file = join(tempFolder(), '备份.db')
  expect(await deskhand(['backup', 'create', file], env)).toMatchObject({ code: 0, stderr: '' })
  expect(await deskhand(['backup', 'create', file], env)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('already there'),
  })
  expect((await deskhand(['backup', 'restore', file, '--json'])).json).toMatchObject({ unknownCalls: 0 })
})
