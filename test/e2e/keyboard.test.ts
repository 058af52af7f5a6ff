import { expect, test } from 'vitest'
import { openChat } from './chat-support'

test('a tool is found, filled in and run by keyboard, and its card names what was chosen', async () => {
  const { page, button, composer } = await openChat()
  const { keyboard } = page
  const highlighted = (name) => page.getByRole('option', { name, selected: true }).waitFor()
  await composer.waitFor()
  await button('新对话').press('Enter')
  await keyboard.type('/')
  await highlighted('')
  await keyboard.type('count_users')
  await highlighted('统计人数')
  await keyboard.press('Enter')

  const form = page.getByRole('dialog', { name: '统计人数' })
  await form.getByLabel('分组方式').selectOption({ label: '性别' })
  await button('部门', form).press('Enter')
  await highlighted('')
  await keyboard.type('前端')
  await highlighted('前端组')
  await keyboard.press('Enter')
  await button('运行').press('Enter')

  await button('统计人数 性别').waitFor()
  await button('看表格').press('Enter')
  expect(await page.getByRole('table').innerText()).toMatch(/男|女/)
})
