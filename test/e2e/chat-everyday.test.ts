import { text } from 'node:stream/consumers'
import { expect, test } from 'vitest'
import { openChat } from './chat-support'

const slowly = { timeout: 20_000 }

test('a message is rewritten and answered again, and every version can be brought back', async () => {
  const { page, say, see, button } = await openChat(['答甲', '答乙', '答丙', '答丁'])
  const shown = async () =>
    (await page.locator('article').allInnerTexts()).map((turn) => turn.match(/[问答]./g).join())
  await say('问一')
  await see('答甲')
  await say('问二')
  await see('答乙')

  await button('改写这条消息').first().click()
  await page.getByRole('textbox', { name: '改写这条消息' }).fill('问三')
  await button('重新发送').click()
  await see('答丙')
  await button('重新回答').click()
  await see('3 / 3')
  await expect.poll(shown, slowly).toEqual(['问三,答丁'])

  await button('上一个版本').click()
  await see('2 / 3')
  await button('上一个版本').click()
  await expect.poll(shown, slowly).toEqual(['问一,答甲', '问二,答乙'])
})

test('a queued message goes when its turn is done, while another conversation runs', async () => {
  const { page, say, see, button, composer, model } = await openChat()
  let finish
  model.queue(() => new Promise((resolve) => (finish = resolve)), '乙的回答', '排队的回答')
  await say('对话甲')
  await button('停止').waitFor()
  await composer.fill('排队的话')
  await composer.press('Enter')
  await see('已排队')
  await expect.poll(() => model.requests.length, slowly).toBe(1)

  await button('新对话').click()
  await say('对话乙')
  await see('乙的回答')
  finish('甲的回答')
  await expect.poll(() => model.requests.length, slowly).toBe(3)
  await page.getByRole('navigation').getByText('对话甲').click()
  await see('排队的回答')
  expect(await composer.inputValue()).toBe('')
})

test('unsent text survives a restart', async () => {
  const first = await openChat()
  await first.composer.fill('明天再发')
  await expect.poll(() => first.client('unsent.list', {}), slowly).toEqual({ '': '明天再发' })
  await first.close()
  const { composer } = await openChat([], { home: first.home })
  await expect.poll(() => composer.inputValue(), slowly).toBe('明天再发')
})

test('a conversation is pinned, archived and exported', async () => {
  const { page, say, see, button } = await openChat(['一共三十个。'])
  const choose = async (name) => {
    await button('「部门」的操作').click()
    await page.getByRole('menuitem', { name, exact: true }).click()
  }
  await say('部门')
  await see('一共三十个。')
  const [download] = await Promise.all([page.waitForEvent('download'), choose('导出 Markdown')])
  expect(await text(await download.createReadStream())).toContain('一共三十个。')

  await choose('置顶')
  await page.getByRole('heading', { name: '已置顶' }).waitFor()
  await choose('归档')
  await button('部门').waitFor({ state: 'detached' })
  await button('已归档').click()
  await button('部门').waitFor()
})

test('Find leads into a long conversation, which pages both ways and keeps the reader’s place', async () => {
  const { page, client, see, button } = await openChat()
  const { id: conversationId } = await client('conversation.create', { title: '很长的对话' })
  for (let number = 1; number <= 90; number++) {
    await client('turn.send', { conversationId, text: number === 15 ? '第15问：机房停电' : `第${number}问` })
    await client('turn.outcome', { conversationId })
  }
  const view = page.getByRole('region', { name: '对话内容' })
  const topOf = async (words) => (await view.getByText(words).boundingBox()).y
  const scroll = (top) => view.evaluate((box, by) => box.scrollBy({ top: by }), top)

  await page.keyboard.press('Control+K')
  await page.getByRole('combobox').fill('停电')
  await page.getByRole('option', { name: '第15问' }).click()
  await see('第5问')
  expect(await topOf('第15问')).toBeGreaterThan(50)
  expect(await topOf('第15问')).toBeLessThan(200)

  for (const last of [34, 44, 54, 64]) {
    await scroll(1e6)
    await see(`第${last}问`)
    expect(await topOf(`第${last - 10}问`)).toBeGreaterThan(50)
  }
  expect(await page.locator('article').count()).toBe(50)
  await scroll(-1e6)
  await see('第5问')
  expect(await topOf('第15问')).toBeLessThan(300)

  await button('回到最新').click()
  await see('第90问')
  expect(await topOf('第90问')).toBeLessThan(800)
})

test('counts are drawn as a chart with the table a click away, and code is coloured', async () => {
  const { page, say, button, errors } = await openChat([
    { calls: [['count_users', { group_by: 'gender' }]] },
    '```sql\nSELECT 1\n```',
  ])
  await say('男女各多少人？')
  await page.getByRole('figure').getByText('女').waitFor()
  expect(await page.locator('pre .hljs-keyword').innerText()).toBe('SELECT')
  await button('看表格').click()
  await page.getByRole('cell', { name: '女' }).waitFor()
  expect(errors).toEqual([])
})
