import { expect, test } from 'vitest'
import { tourStops } from '@shared/tour'
import { openChat } from './chat-support'
import { unfoldSettings } from './support/settings'

const noModel = { OPENAI_BASE_URL: undefined, OPENAI_API_KEY: undefined, DESKHAND_MODEL: undefined }

test('first run leads to the tour, which is labelled, asks for real, and never passes for a model', async () => {
  const { page, button, see, say, rows, errors } = await openChat([], { demo: false, env: noModel })
  await button('试用演示公司').click()
  await button(tourStops.notice.zh).click()
  await see('脚本演示，不是模型的回答')
  await button('确认执行').click()
  await button(tourStops.me.zh).waitFor()
  expect(await button(tourStops.notice.zh, page.getByRole('main')).count()).toBe(0)
  expect(await rows('search_notice', { keyword: '机房停电' })).toHaveLength(1)

  await say('帮我写周报')
  await button('连接模型', page.locator('article')).click()
  await page.getByRole('dialog', { name: '连接模型' }).waitFor()
  expect(errors).toEqual([])
})

test('first run can be skipped, and does not come back', async () => {
  const { page, button, see, client } = await openChat([], { demo: false, env: noModel })
  await button('暂不登录').click()
  await button('以后再说').click()
  await expect.poll(async () => (await client('settings.get', {})).welcomed, { timeout: 20_000 }).toBe(true)
  await page.reload()
  await see('登录公司后台后')
  await see('还没有连接模型')
})

test('conversations are paged, renamed, deleted and brought back', async () => {
  const { page, client, button } = await openChat()
  for (let number = 1; number <= 52; number++) await client('conversation.create', { title: `对话${number}` })
  await button('显示更多').click()
  await button('对话1').click()

  await button('「对话1」的操作').click()
  await page.getByRole('menuitem', { name: '重命名' }).click()
  await page.getByRole('textbox', { name: '标题' }).fill('入职')
  await page.keyboard.press('Enter')
  await page.getByRole('heading', { name: '入职' }).waitFor()

  await button('「入职」的操作').click()
  await page.getByRole('menuitem', { name: '删除' }).click()
  await button('入职').waitFor({ state: 'detached' })
  await page.getByRole('heading', { name: '新对话' }).waitFor()
  expect(await client('conversation.list', {})).toHaveLength(51)
  await button('恢复', page.getByRole('region', { name: '通知 (F8)' })).click()
  await button('入职').waitFor()
})

test('another account sees neither the conversation nor the unsent text', async () => {
  const { page, client, say, see, composer } = await openChat()
  await say('管理员的事')
  await see('Done.')
  await composer.fill('管理员没发的话')
  const [, other] = await client('account.demoChoices', {})
  await client('account.enterDemo', { key: other.key })
  await see('今天要办什么？')
  expect([await page.getByText('管理员的事').count(), await composer.inputValue()]).toEqual([0, ''])
})

test('language and theme apply at once, also to a stored card, and every settings page opens', async () => {
  const { page, say, see, button, errors } = await openChat([{ calls: [['search_dept', {}]] }])
  await say('有哪些部门？')
  await see('Done.')
  await page.keyboard.press('Control+Comma')
  await page.getByLabel('主题').selectOption('dark')
  await page.getByLabel('语言').selectOption('en')
  await page.locator('html[data-theme=dark][lang=en-GB]').waitFor()

  expect(await button('Audit log').count()).toBe(0)
  const pages = await unfoldSettings(page)
  for (const item of await pages.all()) {
    await item.click()
    await page.getByRole('main').getByRole('heading', { level: 1 }).waitFor()
  }
  await button('Back to the conversation').click()
  await page.getByRole('table', { name: 'Search departments' }).waitFor()
  expect(errors).toEqual([])
})
