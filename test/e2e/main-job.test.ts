import { expect, onTestFinished, test } from 'vitest'
import { startModelServer } from '../support/model-server'
import { notice, startBackOffice } from './support/back-office'
import { deskhand } from './support/deskhand'
import { hasKeyring, startKeyring } from './support/keyring'
import { openWindow } from './support/window'

/** A real server, which must be disposable, takes the stand-in's place if E2E_DISPOSABLE_URL names one. */
async function backOffice() {
  const url = process.env.E2E_DISPOSABLE_URL
  if (!url) return startBackOffice()
  return {
    url,
    publicKey: '',
    env: { DESKHAND_BACKEND_URL: url, DESKHAND_USERNAME: 'admin', DESKHAND_PASSWORD: 'admin123' },
  }
}

test('sign in, ask for a notice, approve it, and find it in the backend under that name', async () => {
  const { url, publicKey, env } = await backOffice()
  const title = `机房停电 ${Date.now()}`
  const model = await startModelServer(
    { calls: [['create_notice', { ...notice, notice_title: title }]] },
    '公告已经发给全员。',
  )
  onTestFinished(model.close)
  const { page, errors } = await openWindow({
    env: { ...model.env, ...(hasKeyring && (await startKeyring())) },
  })
  const inBackend = async () =>
    (await deskhand(['call', 'search_notice', JSON.stringify({ keyword: title }), '--json'], env)).json.answer

  await page.getByLabel('后台地址').fill(url)
  await page.getByLabel('用户名').click()
  await page.getByText('已找到 RuoYi-Vue-Plus').waitFor()
  await page.getByLabel('用户名').fill('admin')
  await page.getByLabel('密码').fill('admin123')
  await page.getByText('高级设置').click()
  await page.getByLabel('加密公钥').fill(publicKey)
  await page.getByRole('button', { name: '登录', exact: true }).click()

  await page.getByRole('textbox', { name: '消息' }).fill('给全员发个公告：周五 18:00 机房停电')
  await page.getByRole('button', { name: '发送', exact: true }).click()
  const card = page
    .getByRole('region')
    .filter({ has: page.getByRole('button', { name: '确认执行' }) })
    .last()
  expect(await card.innerText()).toContain(title)
  expect(await card.innerText()).toContain(notice.notice_content)
  expect(await inBackend()).not.toContain('admin')

  await card.getByRole('button', { name: '确认执行' }).click()
  await page.getByText('公告已经发给全员。').first().waitFor()
  expect(await inBackend()).toMatch(new RegExp(`${title}.*admin`))
  expect(errors).toEqual([])
})
