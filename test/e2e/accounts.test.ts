import { text } from 'node:stream/consumers'
import { expect, test } from 'vitest'
import { otherServer, signedIn, standIn } from '../main/backend/support'
import { startBackOffice } from './support/back-office'
import { unfoldSettings } from './support/settings'
import { openWindow } from './support/window'

async function welcomedWindow(options) {
  const window = await openWindow(options)
  await window.client('settings.update', { welcomed: true })
  await window.page.reload()
  const menu = window.page.getByTitle('账号菜单')
  const choose = async (name) => {
    await menu.click()
    await window.page.getByRole('menu').getByText(name).first().click()
  }
  return { ...window, menu, choose }
}

/** As the stock web server: pages at the top, and the API under /prod-api. */
async function webFrontFor(backend) {
  const captchaIds = []
  const url = await otherServer(async (request, response) => {
    const { url: path, method, headers } = request
    if (!path.startsWith('/prod-api/'))
      return response.writeHead(200, { 'content-type': 'text/html' }).end('<p>')
    const body = method === 'GET' ? undefined : await text(request)
    const answer = await fetch(backend.url + path.slice('/prod-api'.length), { method, headers, body })
    const said = await answer.text().catch(() => '')
    if (path.endsWith('/auth/code')) captchaIds.push(JSON.parse(said).data.uuid)
    response.writeHead(answer.status).end(said)
  })
  return { url, captchaIds }
}

const signIn = (client, { url, publicKey }, userName, password) =>
  client('account.signIn', { server: { address: url, publicKey }, userName, password })

test('a sign-in with a captcha and a company key explains each slip and keeps what was typed', async () => {
  const standing = await standIn({ captcha: true })
  const { url, captchaIds } = await webFrontFor(standing)
  const server = { ...standing, url: `${url}/prod-api` }
  const { page, menu, choose, errors, client } = await welcomedWindow()
  const field = (label) => page.getByLabel(label, { exact: true })
  const submit = () => page.locator('form').getByRole('button', { name: '登录', exact: true }).click()
  const picture = page.getByAltText('换一张')

  await choose(/^登录$/)
  await field('后台地址').fill(new URL(server.url).origin)
  await field('用户名').fill('admin')
  await page.getByText(`5.x：${server.url}`).waitFor()
  await field('公司').selectOption('100001')
  await field('密码').fill('tenant123')
  await field('验证码').fill('0')
  const first = await picture.getAttribute('src')
  await submit()
  await page.getByText('加密公钥不对').waitFor()
  await expect.poll(() => picture.getAttribute('src')).not.toBe(first)
  expect(await field('密码').inputValue()).toBe('tenant123')

  await field('加密公钥').fill(server.publicKey)
  await field('验证码').fill(server.captchaAnswer(captchaIds.at(-1)))
  await submit()
  await menu.getByText(new URL(server.url).host).waitFor()
  expect((await client('account.state', {})).current).toMatchObject({ tenantId: '100001', userName: 'admin' })
  expect(errors).toEqual([])
})

test('accounts are switched in the menu, and a dead token needs only the password', async () => {
  const server = await standIn({ generation: 6 })
  const { page, menu, choose, client } = await welcomedWindow()
  const admin = await signIn(client, server, 'admin', 'admin123')
  const clerk = await signIn(client, server, 'clerk', 'clerk123')
  await menu.getByText(clerk.nickName).waitFor()
  await choose(admin.nickName)
  await menu.getByText(admin.nickName).waitFor()

  server.expireTokens()
  await client('account.switch', admin.identity)
  await menu.getByText('需要登录').waitFor()
  await choose('重新登录')
  await page.locator('input[type=password]:focus').fill('admin123')
  await page.keyboard.press('Enter')
  await menu.getByText(new URL(server.url).host).waitFor()
  expect((await client('account.state', {})).current).toMatchObject(admin)
})

test('a colleague’s notice is announced and counted, and the menu shows it and the to-dos with no model', async () => {
  const { server, backend } = await signedIn()
  const { page, menu, client } = await welcomedWindow()
  await signIn(client, server, 'hr', 'hr123456')
  const { taskCount } = await client('news.get', {})
  await menu.getByText(String(taskCount), { exact: true }).waitFor()
  await backend.write({
    method: 'POST',
    path: '/system/notice',
    body: { noticeTitle: '周五停电', noticeType: '2' },
  })
  await page.getByText('新的公告 · 周五停电').first().waitFor()
  expect(await menu.getByText(String(taskCount + 1), { exact: true }).count()).toBe(1)

  await menu.click()
  await page.getByRole('menuitem', { name: '1 条新公告' }).click()
  await page.getByRole('main').getByText('周五停电').first().waitFor()
  await menu.click()
  await page.getByRole('menuitem', { name: '项待办' }).click()
  await page.getByRole('main').getByText(`共 ${taskCount} 条`).waitFor()
})

test('an operation is picked, reviewed as a read, and becomes a tool', async () => {
  const { page, client, errors } = await welcomedWindow({ demo: true })
  await unfoldSettings(page)
  await page.getByText('自有模块').click()
  await page.getByRole('button', { name: '导入接口' }).click()
  await page.getByLabel('查询测试单表列表').click()
  await page.getByLabel('删除测试单表').click()
  await page.getByRole('button', { name: '审核 2 个接口' }).click()

  const list = page.getByRole('region', { name: 'GET /demo/demo/list' })
  await list.getByLabel('工具名').fill('search_user')
  await list.getByLabel('version', { exact: true }).click()
  await list.getByLabel('它只读取数据').click()
  await page.getByRole('button', { name: '保存 2 个工具' }).click()
  await page.getByText('已有名为 search_user 的内置工具').waitFor()
  await list.getByLabel('工具名').fill('search_samples')
  await page.getByRole('button', { name: '保存 2 个工具' }).click()
  await page.getByRole('button', { name: '删除 search_samples' }).waitFor()

  const tools = (await client('tool.list', {})).filter(({ source }) => source === 'imported')
  expect(Object.fromEntries(tools.map(({ name, effect }) => [name, effect]))).toEqual({
    delete_demo_demo: 'write',
    search_samples: 'read',
  })
  expect(tools.find(({ effect }) => effect === 'read').schema.properties).not.toHaveProperty('version')
  expect(errors).toEqual([])
})

test('an account that the environment names says why it could not sign in', async () => {
  const { env } = await startBackOffice()
  const { page } = await openWindow({ env: { ...env, DESKHAND_PASSWORD: 'mistyped' } })
  const refusal = page.getByRole('alert').filter({ hasText: '环境变量指定的账号没能登录' })
  expect(await refusal.innerText()).toContain('密码')
  await page.getByRole('button', { name: '暂不登录' }).click()
  await page.getByRole('button', { name: '以后再说' }).click()
  await page.getByText('今天要办什么？').waitFor()
  await refusal.waitFor()
})
