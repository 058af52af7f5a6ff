import { expect, onTestFinished, test } from 'vitest'
import { startModelServer } from '../support/model-server'
import { openWindow } from './support/window'

async function openChat() {
  const model = await startModelServer()
  onTestFinished(model.close)
  const window = await openWindow({ demo: true, env: model.env })
  const { page } = window
  page.setDefaultTimeout(20_000)
  const button = (name) => page.getByRole('button', { name, exact: true })
  async function send(text, ...replies) {
    model.queue(...replies)
    await page.getByRole('textbox', { name: '消息' }).fill(text)
    await button('发送').click()
    await page.getByText(replies.at(-1)).first().waitFor()
  }
  return { ...window, model, button, send, bar: page.getByRole('region', { name: '本对话的资源' }) }
}

test('the bar decides what the model gets, and a set can be saved and made the default', async () => {
  const { page, bar, button, send, model, client, errors } = await openChat()
  await page.getByRole('button', { name: '我们部门有哪些人？' }).waitFor()
  await button('关闭 后台办公').click()
  await button('资源').click()
  await page.getByPlaceholder('搜索场景包').fill('search_notice')
  const option = page.getByRole('option', { name: /^查找通知公告/ })
  expect(await option.textContent()).toMatch(/\d+ token/)
  await option.click()
  await page.keyboard.press('Escape')

  await button('资源集').click()
  await page.getByRole('menuitem', { name: '保存当前资源集' }).click()
  await page.getByLabel('名称').fill('只看公告')
  await button('保存').click()
  await bar.getByRole('button', { name: '只看公告' }).click()
  await page.getByRole('menuitem', { name: '设为新对话的默认' }).click()
  await expect.poll(() => client('resourceSet.default', {})).toEqual(['tool:search_notice'])

  await send('最近的公告', '没有新公告。')
  const offered = model.requests.find(({ tools }) => tools).tools.map((tool) => tool.function.name)
  expect(offered).toContain('search_notice')
  expect(offered).not.toContain('search_user')
  expect(errors).toEqual([])
})

test('the panel gives each hidden tool its reason, and a deleted resource is shown as such', async () => {
  const { page, bar, client } = await openChat()
  await client('rule.set', { pattern: 'delete_*', decision: 'deny' })
  await client('resourceSet.setDefault', { resources: ['pack:notices', 'expert:gone'] })
  await bar.getByText('expert:gone · 未知或已删除').waitFor()

  await page.getByRole('button', { name: /^模型看到了什么/ }).click()
  await page.getByRole('tab', { name: /不可见/ }).click()
  const row = (name) => page.getByRole('dialog').getByRole('listitem').filter({ hasText: name })
  expect(await row('delete_notice').textContent()).toContain('delete_* 禁止')
  expect(await row('search_user').textContent()).toContain('未在本对话中启用')
  await row('search_user').getByRole('button', { name: '启用' }).click()
  await page.getByRole('tab', { name: /^可见/ }).click()
  await row('search_user').getByText('直接运行').waitFor()
})

test('what the model offers is switched on by one click of the person', async () => {
  const { page, bar, button, send } = await openChat()
  await button('关闭 后台办公').click()
  await send(
    '发个公告',
    { calls: [['offer_resource', { need: '通知公告 notices pack' }]] },
    '请先启用通知公告。',
  )
  expect(await bar.getByRole('button', { name: /^关闭/ }).count()).toBe(0)
  await button('启用').first().click()
  await bar.getByRole('button', { name: /^关闭 .*公告/ }).waitFor()
  await page.getByText('已在本对话中启用').waitFor()
})

test('the / menu runs a tool from a form with pickers, through the gate and with no model', async () => {
  const { page, button, model, client } = await openChat()
  const person = (await client('picker.search', { picker: 'user', text: '' })).at(-1)
  await page.getByRole('textbox', { name: '消息' }).pressSequentially('/')
  await page.keyboard.type('update_user')
  await page.getByRole('option', { name: /修改用户/ }).click()

  await button('预览').click()
  await page.getByText('此项必填').waitFor()
  await page.getByLabel('用户', { exact: true }).click()
  await page.keyboard.insertText(person.name)
  await page.getByRole('option', { name: person.name }).first().click()
  await page.getByLabel('状态').selectOption({ label: '停用' })
  await button('预览').click()

  await page.getByRole('region', { name: '修改用户' }).getByText(person.name).first().waitFor()
  const [{ call }] = await client('approval.list', {})
  expect(call.arguments).toEqual({ user_id: person.id, status: 'disabled' })
  expect(model.requests).toEqual([])
})
