import { createServer, request } from 'node:http'
import { join } from 'node:path'
import readExcelFile from 'read-excel-file/node'
import { expect, onTestFinished, test } from 'vitest'
import { startStandIn } from '@main/demo/stand-in/server'
import { memoryStorage } from '../support/memory-storage'
import { listen } from '../support/loopback'
import { notice, openChat } from './chat-support'
import { root } from './support/deskhand'

const publish = { calls: [['create_notice', notice]] }

/** Signed in through a front that loses the answer to a new notice while `front.losing` is set. */
async function openOnBackend(replies) {
  const server = await startStandIn({ storage: memoryStorage() })
  onTestFinished(server.close)
  const front = { losing: false }
  const port = await listen(
    createServer((incoming, outgoing) => {
      const { method, headers, url } = incoming
      const onward = request(server.url + url, { method, headers }).on('error', () => outgoing.destroy())
      incoming.pipe(onward).on('response', (answer) => {
        if (front.losing && method === 'POST') outgoing.destroy()
        else
          answer
            .on('error', () => outgoing.destroy())
            .pipe(outgoing.writeHead(answer.statusCode, answer.headers))
      })
    }),
  )
  const chat = await openChat(replies, { demo: false })
  await chat.client('account.signIn', {
    server: { address: `http://127.0.0.1:${port}`, publicKey: server.publicKey },
    userName: 'admin',
    password: 'admin123',
    tenantId: '000000',
  })
  return { ...chat, server, front }
}

test('a table hides ids, sorts, says its total and exports every row', async () => {
  const { page, say, see, card, button, errors } = await openChat([{ calls: [['search_user', {}]] }])
  await say('有哪些人？')
  await see('Done.')
  const table = card('查找用户')
  const total = Number(/共 (\d+) 条，此处为其中 20 条/.exec(await table.innerText())[1])
  expect(await table.innerText()).not.toMatch(/\d{19}|[{}]/)

  const logins = () => table.locator('tbody td:nth-child(2)').allInnerTexts()
  const sorted = (await logins()).sort()
  await button('登录名', table).click()
  expect(await logins()).toEqual(sorted)
  await button('登录名', table).click()
  expect(await logins()).toEqual(sorted.toReversed())

  const [download] = await Promise.all([page.waitForEvent('download'), button('导出 Excel').click()])
  const [sheet] = await readExcelFile(await download.createReadStream())
  expect([download.suggestedFilename(), sheet.data.length, errors]).toEqual(['查找用户.xlsx', total + 1, []])
})

test('an approval waits through Enter and a reload, is edited, approved, read back and undone', async () => {
  const { page, say, see, card, button, rows, errors } = await openChat([publish, '已发出。'])
  const published = async () =>
    (await rows('search_notice', { keyword: '机房停电' })).map((row) => row.notice_title)
  await say('给全员发个公告')
  await see('推送给所有在线用户')
  await page.keyboard.press('Enter')
  await page.reload()
  expect(await button('始终允许').count()).toBe(0)

  await button('修改').click()
  await page.getByRole('dialog').getByLabel('标题').fill('周六 9:00 机房停电')
  await button('保存修改').click()
  await card('发布通知公告').getByText('已修改').waitFor()
  expect(await published()).toEqual([])

  await button('确认执行').click()
  await see('已回读核对')
  await see('已发出。')
  expect(await published()).toEqual(['周六 9:00 机房停电'])

  await button('撤销').click()
  await button('确认执行').waitFor()
  expect(await published()).toHaveLength(1)
  await button('确认执行').click()
  await page.getByText('已回读核对').nth(1).waitFor()
  expect([await published(), errors]).toEqual([[], []])
})

test('an expert’s approval is nested, shows before and after, and asks again if the record has changed', async () => {
  const { say, see, card, button, rows, call, client, model } = await openChat()
  const [{ user_id, phone }] = await rows('search_user', { keyword: 'xuwei' })
  model.queue(
    { calls: [['ask_expert', { expert: 'people', task: '改电话' }]] },
    { calls: [['update_user', { user_id, phone: '13900000001' }]] },
    '专家办完了。',
  )
  await say('改电话')
  const expert = card('交给专家')
  await button('确认执行', expert).waitFor()
  expect(await expert.locator('del, ins').allInnerTexts()).toEqual([phone, '13900000001'])

  const { id, revision } = await call('update_user', { user_id, phone: '13900000002' })
  await client('approval.decide', { verdicts: [{ id, revision, verdict: 'approve' }] })
  await button('确认执行').dblclick()
  await expert.locator('del').getByText('13900000002').waitFor()
  expect((await rows('search_user', { keyword: 'xuwei' }))[0].phone).toBe('13900000002')

  await button('确认执行').click()
  await see('Done.')
  expect(await expert.innerText()).toMatch(/专家办完了。\s+2 步 · 220 token/)
})

test('fifty accounts are one review, with a decision per row and each password shown once', async () => {
  const people = Array.from({ length: 50 }, (_, n) => ({
    user_name: `newcomer${n}`,
    nick_name: `新同事${n}`,
  }))
  const { page, say, see, card, button, rows, model } = await openChat([
    { calls: people.map((person) => ['create_user', person]) },
  ])
  await say('给他们开账号')
  await see('已选 0 / 50 项')
  const batch = card('50 项操作')
  expect(await button('确认所选').isDisabled()).toBe(true)
  expect(await batch.getByText('会生成一个随机密码').count()).toBe(1)

  await batch.getByRole('checkbox', { name: '(newcomer1)' }).click()
  await button('拒绝所选').click()
  await page.keyboard.type('not joining')
  await page.keyboard.press('Enter')
  await see('已选 0 / 49 项')
  await batch.getByRole('checkbox', { name: '全选' }).click()
  await button('确认所选').click()
  await see('Done.')

  const passwords = await page.getByRole('dialog').locator('code').allInnerTexts()
  expect(new Set(passwords).size).toBe(49)
  const clipped = (list) => list.scrollHeight > list.clientHeight
  expect(await page.getByRole('dialog').getByRole('list').evaluate(clipped)).toBe(false)
  await page.keyboard.press('Escape')
  await page.keyboard.press('Escape')
  await button('我已记下').click()
  expect(await batch.locator('tbody').nth(1).innerText()).toMatch(/已拒绝[^]*not joining/)
  expect(await batch.locator('tbody').getByText('已完成').count()).toBe(49)
  expect(await rows('search_user', { keyword: 'newcomer', page_size: 100 })).toHaveLength(49)
  const kept = await page.evaluate(
    () => document.body.innerText + Object.values({ ...localStorage, ...sessionStorage }).join(),
  )
  expect(kept + model.results().join()).not.toContain(passwords[0])
})

test('the inbox counts approvals from every conversation, and keeps an outcome in sight', async () => {
  const { page, call, see, card, button, rows } = await openChat()
  await call('create_notice', notice)
  await call('create_user', { user_name: 'newcomer', nick_name: '林晓' })
  await button('待确认 2').click()

  await button('确认执行', card('发布通知公告')).click()
  await see('已回读核对')
  await button('待确认 1').waitFor()
  await button('拒绝', card('新建用户')).click()
  await page.keyboard.press('Enter')
  await see('已拒绝')
  expect(await rows('search_user', { keyword: 'newcomer' })).toEqual([])

  await button('打开对话').first().click()
  await card('发布通知公告').getByText('已完成').waitFor()
  await button('待确认').click()
  await see('没有待确认的操作')
})

test('a tool that is off is offered, and one click switches it on', async () => {
  const { page, client, say, see, button, model } = await openChat([{ calls: [['search_dept', {}]] }])
  await client('conversation.create', { title: '空的资源集', resources: [] })
  await page.getByText('空的资源集').click()
  await say('有哪些部门？')
  await see('Done.')
  await button('启用').click()
  await see('已在本对话中启用')
  await say('再试一次')
  await page.getByText('Done.').nth(1).waitFor()
  expect([0, -1].map((request) => model.offered(request).includes('search_dept'))).toEqual([false, true])
})

test('a write whose answer is lost says so, and "check now" settles it', async () => {
  const { say, see, button, front, rows } = await openOnBackend([publish])
  await say('发公告')
  front.losing = true
  await button('确认执行').click()
  await see(/结果未知：.+它可能已经生效/)
  await button('立即核查').click()
  await see('已回读核对')
  expect(await rows('search_notice', { keyword: notice.notice_title })).toHaveLength(1)
})

test('a turn whose token has died goes on after a sign-in, and the typed text is still there', async () => {
  const { page, say, see, button, server, model, composer, card } = await openOnBackend()
  model.queue(() => (server.expireTokens(), { calls: [['search_dept', {}]] }), '查到了。')
  await say('有哪些部门？')
  await see('登录已失效')
  await composer.fill('还有一件事')
  await button('登录').click()
  await page.getByLabel('密码', { exact: true }).fill('admin123')
  await button('登录', page.getByRole('dialog')).click()
  await see('查到了。')
  await card('查找部门').getByRole('table').waitFor()
  expect(await composer.inputValue()).toBe('还有一件事')
})

test('an MCP tool can be always allowed, shows its media and data, and can be stopped while it runs', async () => {
  const { page, client, say, see, button, model } = await openChat([
    { calls: [['get-tiny-image'], ['get-structured-content', { location: 'Chicago' }]] },
    { calls: [['get-tiny-image']] },
    { calls: [['trigger-long-running-operation', { duration: 100, steps: 500 }]] },
  ])
  const program = join(root, 'node_modules/@modelcontextprotocol/server-everything/dist/index.js')
  const config = { transport: 'stdio', command: process.execPath, args: [program] }
  await client('mcp.save', { name: 'everything', config })
  await client('conversation.create', { title: '外部工具', resources: ['mcp:everything'] })
  await button('外部工具').click()
  await say('试一试')
  await see('已选 0 / 2 项')
  await page.getByRole('checkbox', { name: '全选' }).click()
  await button('始终允许').click()
  await button('始终允许', page.getByRole('dialog')).click()

  await expect.poll(() => model.requests.length, { timeout: 60_000 }).toBe(3)
  await button('确认执行').click()
  await page.getByRole('term').getByText('humidity').waitFor()
  expect(await page.locator('figure img').evaluate((image) => image.naturalWidth)).toBeGreaterThan(0)
  await page
    .locator('article')
    .getByText(/^\d+%$/)
    .waitFor()
  await button('停止').click()
  await button('发送').waitFor()
  await page.getByText('执行中').waitFor({ state: 'detached' })
})
