import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import readExcelFile from 'read-excel-file/node'
import { expect, onTestFinished, test } from 'vitest'
import { tamper } from '../main/audit/support'
import { policyFile } from '../main/policy/support'
import { notice } from '../support/company'
import { startModelServer } from '../support/model-server'
import { deskhand, tempFolder } from './support/deskhand'
import { startKeyring } from './support/keyring'
import { unfoldSettings } from './support/settings'
import { openWindow } from './support/window'

async function openSettings(page, name) {
  await unfoldSettings(page)
  await page.getByRole('button', { name, exact: true }).click()
}

test('four processes append to one chain, and `audit verify` finds a removed last row', async () => {
  const env = { DESKHAND_HOME: tempFolder() }
  await Promise.all([1, 2, 3, 4].map(() => deskhand(['call', 'get_current_time'], env)))
  const sound = await deskhand(['audit', 'verify', '--json'], env)
  expect([sound.code, sound.json]).toMatchObject([
    0,
    { ok: true, rows: 4, limits: [expect.stringContaining('no keychain')] },
  ])

  await tamper(env.DESKHAND_HOME, 'DELETE FROM audit WHERE sequence = 4; DELETE FROM sqlite_sequence')
  expect(await deskhand(['audit', 'verify'], env)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('Row 4 was removed.'),
  })
})

test('with a real keychain, removing the last rows together with the head’s file still shows', async () => {
  const env = { ...(await startKeyring()), DESKHAND_HOME: tempFolder() }
  await Promise.all([1, 2, 3].map(() => deskhand(['call', 'get_current_time'], env)))
  expect((await deskhand(['audit', 'verify', '--json'], env)).json).toMatchObject({
    ok: true,
    anchor: 'keychain',
    limits: [],
  })

  await tamper(env.DESKHAND_HOME, 'DELETE FROM audit WHERE sequence > 1; DELETE FROM sqlite_sequence')
  rmSync(join(env.DESKHAND_HOME, 'audit-head'))
  expect((await deskhand(['audit', 'verify', '--json'], env)).json.faults).toEqual([
    'Rows 2 to 3 were removed.',
  ])
})

test.each([['tools'], ['--browser', '--no-open']])(
  'a bad policy stops `deskhand %s` with its cause',
  async (...args) => {
    const path = policyFile({ denyTools: [] })
    const { code, stdout, stderr } = await deskhand(args, { DESKHAND_POLICY: path })
    expect([code, stdout]).toEqual([1, ''])
    expect(stderr).toContain(`${path} cannot be used: Unrecognized key: "denyTools"`)
  },
)

test('the window filters and verifies the audit log', async () => {
  const env = { DESKHAND_HOME: tempFolder() }
  await deskhand(['--demo', 'call', 'search_dept'], env)
  const asked = await deskhand(['--demo', '--json', 'call', 'create_notice', JSON.stringify(notice)], env)
  await deskhand(['--demo', 'approve', asked.json.approvals[0].id], env)
  const { page, errors } = await openWindow({ demo: true, home: env.DESKHAND_HOME })
  await openSettings(page, '审计日志')

  await page.getByText('第 1–5 行，共 5 行').waitFor()
  await page.getByRole('button', { name: '校验' }).click()
  await page.getByText('已检查 5 行，没有发现改动。').waitFor()
  await page.getByLabel('结果').selectOption('approved')
  await page.getByText('共 1 行').waitFor()
  await page
    .getByRole('main')
    .getByRole('button', { name: /机房停电/ })
    .click()
  await page.getByRole('dialog').getByText('ask (default)').waitFor()
  await page.keyboard.press('Escape')

  await tamper(
    env.DESKHAND_HOME,
    `UPDATE audit SET entry = replace(entry, 'admin', 'clerk') WHERE sequence = 3`,
  )
  await page.getByRole('button', { name: '校验' }).click()
  await page.getByRole('alert').getByText('第 3 行被修改过。').waitFor()
  expect(errors).toEqual([])
})

// Electron asks where to save, in a dialog that no test can reach.
test.skipIf(process.env.ELECTRON_BINARY)('the window exports the audit log', async () => {
  const env = { DESKHAND_HOME: tempFolder() }
  await deskhand(['--demo', 'call', 'search_dept'], env)
  const { page } = await openWindow({ demo: true, home: env.DESKHAND_HOME })
  await openSettings(page, '审计日志')
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: '导出' }).click(),
  ])
  const [{ data }] = await readExcelFile(readFileSync(await download.path()))
  expect(data[1]).toContain('search_dept')
})

test('the window names the endpoint, shows real contacts and what is managed, and erases the account', async () => {
  const model = await startModelServer(
    { calls: [['get_current_user']] },
    ({ messages }) => `Reach me at ${/\[email-\d+\]/.exec(messages.at(-1).content)}.`,
  )
  onTestFinished(model.close)
  const path = policyFile({
    model: { baseUrl: model.url, name: 'test-model', companyOwned: true },
    deniedTools: ['delete_*', 'reset_password'],
    dailyTokenQuota: 200_000,
    keepAlive: false,
  })
  const { page, client, errors } = await openWindow({
    demo: true,
    locale: 'en-US',
    env: { DESKHAND_POLICY: path },
  })

  await page.getByText(`go to ${model.url}, which the company policy names`).waitFor()
  await page.getByRole('button', { name: 'Got it' }).click()
  await page.getByRole('button', { name: 'Got it' }).waitFor({ state: 'detached' })
  await page.getByRole('textbox', { name: 'Message' }).fill('What is my address?')
  await page.keyboard.press('Enter')
  await page.getByText('Reach me at admin@example.com.').waitFor()
  expect(JSON.stringify(model.requests)).not.toContain('admin@example.com')
  await page.getByRole('textbox', { name: 'Message' }).fill('Never sent')

  await openSettings(page, 'Company policy')
  for (const text of [path, 'delete_* · reset_password', 'do not apply in full: model'])
    await page.getByText(text).waitFor()

  await page.getByRole('button', { name: 'Privacy', exact: true }).click()
  await page.getByRole('button', { name: 'Erase…' }).click()
  await page.getByRole('dialog').getByText('The audit log stays').waitFor()
  await page.getByRole('button', { name: 'Erase for good' }).click()
  await page.getByText('Erased. The audit log stays.').first().waitFor()
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(
    'Never sent',
  )
  await client('account.enterDemo', {})
  expect(await client('conversation.list', {})).toEqual([])
  expect(errors).toEqual([])
})

test('erasing also takes the message that was being written', async () => {
  const { page, client } = await openWindow({ locale: 'en-US' })
  await client('settings.update', { welcomed: true })
  await page.reload()
  const composer = page.getByRole('textbox', { name: 'Message' })
  await composer.fill('Never sent')
  await page.getByRole('button', { name: 'Settings' }).click()
  await page.getByRole('button', { name: 'Privacy', exact: true }).click()
  await page.getByRole('button', { name: 'Erase…' }).click()
  await page.getByRole('button', { name: 'Erase for good' }).click()
  await page.getByText('Erased. The audit log stays.').first().waitFor()
  await page.getByRole('button', { name: 'Back to the conversation' }).click()
  expect([await composer.inputValue(), await client('unsent.list', {})]).toEqual(['', {}])
})
