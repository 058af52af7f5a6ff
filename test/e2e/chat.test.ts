import { createServer } from 'node:http'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { maxMessageLength } from '@shared/conversation'
import { listen } from '../support/loopback'
import { notice, openChat } from './chat-support'
import { tempFolder } from './support/deskhand'

const slowly = { timeout: 20_000 }

/** A model whose one reply arrives as the test writes it. */
async function dictatedModel() {
  let answer
  const asked = new Promise((resolve) => (answer = resolve))
  const server = createServer((request, response) =>
    request.method === 'POST'
      ? answer(response.writeHead(200, { 'content-type': 'text/event-stream' }))
      : response.end('{}'),
  )
  return {
    env: { OPENAI_BASE_URL: `http://127.0.0.1:${await listen(server)}/v1` },
    write: async (content) =>
      (await asked).write(`data: ${JSON.stringify({ choices: [{ index: 0, delta: { content } }] })}\n\n`),
  }
}

test('U1 Enter that picks an input method’s candidate submits nothing, in the composer or a form', async () => {
  const { page, composer, model, see, button } = await openChat([{ calls: [['create_notice', notice]] }])
  const devtools = await page.context().newCDPSession(page)
  async function pickCandidate(text, key = { type: 'rawKeyDown' }) {
    await devtools.send('Input.imeSetComposition', { text: 'nihao', selectionStart: 5, selectionEnd: 5 })
    await devtools.send('Input.dispatchKeyEvent', {
      ...key,
      key: 'Enter',
      windowsVirtualKeyCode: 229,
    })
    await devtools.send('Input.insertText', { text })
  }

  await composer.focus()
  await pickCandidate('你好')
  await composer.press('Shift+Enter')
  await pickCandidate('发公告')
  await composer.press('Enter')
  await button('拒绝').click()
  expect(model.requests[0].messages.at(-1).content).toContain('你好\n发公告')

  await pickCandidate('时间', { type: 'keyDown', text: '\r' })
  await pickCandidate('不对')
  await page.keyboard.press('Enter')
  await see('Done.')
  expect(model.results()[0]).toContain('时间不对')
})

test('U2 Chinese Markdown is drawn as it was meant, and reasoning is folded', async () => {
  const text =
    '**提示：**请先保存，9:00~12:00或13:00~18:00\n\n| 部门 | 人数 |\n|---|---|\n| 研发<br>二部 | 32 |'
  const { page, say, see, button } = await openChat([{ reasoning: '先想一想', text }])
  await say('你好')
  await see('110 token')

  expect(await page.locator('article strong').allInnerTexts()).toEqual(['提示：'])
  expect(await page.locator('article').innerText()).toContain('请先保存，9:00~12:00或13:00~18:00')
  expect(await page.getByRole('cell').allInnerTexts()).toEqual(['研发\n二部', '32'])
  expect(await page.getByText('先想一想').count()).toBe(0)
  await button('思考过程').click()
  await see('先想一想')
})

test('U3 nothing in an answer, its reasoning or a record is fetched or run', async () => {
  const fetched = []
  const server = createServer(({ url }, response) => response.end(String(fetched.push(url))))
  const url = `http://127.0.0.1:${await listen(server)}`
  const html = `<p><b>加粗</b><img src="${url}/html" onerror="document.title='ran'"><i style="background:url(${url}/css)">斜体</i></p>`
  const { page, say, see, card, errors, button } = await openChat([
    {
      reasoning: `![](${url}/reasoning)`,
      text: `![图表](${url}/p?d=SECRET)\n\n<img src="${url}/raw"><script>document.title='ran'</script>`,
      calls: [['create_notice', { ...notice, notice_content: html }]],
    },
  ])
  await say('你好')
  await card('发布通知公告').waitFor()
  await button('思考过程').click()
  await see('图片未加载')
  await see("<script>document.title='ran'</script>")

  expect(await card('发布通知公告').innerText()).toContain('加粗')
  expect(await page.locator('article').locator('img, script, [onerror], [style*=url]').count()).toBe(0)
  expect([fetched, errors, await page.title()]).toEqual([[], [], 'Deskhand'])
})

test('U4 a link goes to the core, which refuses any but http and https', async () => {
  const address = pathToFileURL(join(tempFolder(), 'report.txt')).href
  const { page, say } = await openChat([`[报告](${address})`])
  await say('你好')
  const before = page.url()
  for (const button of ['left', 'middle']) await page.getByRole('link', { name: '报告' }).click({ button })

  await page.getByRole('listitem').getByText('只能打开 http 和 https 链接').nth(1).waitFor()
  expect([page.url(), page.context().pages().length]).toEqual([before, 1])
})

test('U5 the view follows a reply only while it is at the bottom', async () => {
  const model = await dictatedModel()
  const { page, say, see, button } = await openChat([], { env: model.env })
  const view = page.getByRole('region', { name: '对话内容' })
  const fromBottom = () => view.evaluate((box) => box.scrollHeight - box.scrollTop - box.clientHeight)
  async function stream(part) {
    await model.write(Array.from({ length: 40 }, (_, line) => `${part}-${line}\n\n`).join(''))
    await see(`${part}-39`)
  }

  await say('写长一点')
  await stream('甲')
  await expect.poll(fromBottom, slowly).toBeLessThan(3)
  const firstBlock = await page.getByText('甲-0').elementHandle()

  await view.hover()
  await page.mouse.wheel(0, -5000)
  await expect.poll(() => view.evaluate((box) => box.scrollTop), slowly).toBe(0)
  await stream('乙')
  await button('回到最新').waitFor()
  expect(await view.evaluate((box) => box.scrollTop)).toBe(0)

  await button('回到最新').click()
  await stream('丙')
  await expect.poll(fromBottom, slowly).toBeLessThan(3)
  expect(await firstBlock.evaluate((block) => block.isConnected)).toBe(true)
})

test('a reply survives a reload and Stop, and the turn can go on', async () => {
  const { page, say, see, button, composer } = await openChat([
    { text: '写到**一半', hang: true },
    '写完了。',
  ])
  await say('你好')
  await see('写到一半')
  await page.reload()
  await see('写到一半')
  await composer.fill('下一句')
  await composer.press('Enter')
  await see('已排队')

  await button('停止').click()
  await see('回答未写完')
  await button('继续').click()
  await see('写完了。')
  expect(await composer.inputValue()).toBe('下一句')
})

test('a failed turn names its cause and can be tried again', async () => {
  const { page, say, see, button, model } = await openChat([
    { status: 401, body: { error: { message: 'no' } } },
    '好了。',
  ])
  await say('查一下部门')
  expect(await page.getByRole('alert').innerText()).toContain('401')
  await button('重试').click()
  await see('好了。')
  expect(model.requests.at(-1).messages.at(-1).content).toContain('查一下部门')
})

test('typed text stays with its conversation through a switch, a reload, a limit and a refusal', async () => {
  const { page, say, see, button, composer, client, errors } = await openChat()
  await say('第一个对话')
  await see('Done.')
  await composer.fill('还没发的话')
  await button('新对话').click()
  await composer.fill('新对话里的话')
  await page.reload()
  expect(await composer.inputValue()).toBe('新对话里的话')

  await composer.fill('长'.repeat(maxMessageLength + 1))
  await see('请删减或分几次发送')
  await composer.fill('')
  await composer.press('/')
  await page.getByRole('combobox').fill('不是工具')
  await page.keyboard.press('Escape')
  await expect.poll(() => composer.inputValue(), slowly).toBe('/不是工具')

  await button('第一个对话').click()
  await see('Done.')
  const [{ id }] = await client('conversation.list', {})
  await client('conversation.delete', { id })
  await button('发送').click()
  await page.getByRole('alert').nth(1).waitFor()
  expect([await composer.inputValue(), errors]).toEqual(['还没发的话', []])
})

test('a dry run shows the calls in words and runs none', async () => {
  const { say, see, button, card, rows } = await openChat([{ calls: [['create_notice', notice]] }])
  await button('试运行').click()
  await say('发公告')
  await see('试运行，未执行')
  await card('发布通知公告').getByRole('term').getByText('标题').waitFor()
  expect(await rows('search_notice', { keyword: notice.notice_title })).toEqual([])
})
