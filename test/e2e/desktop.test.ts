import { writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { listen } from '../support/loopback'
import { notice } from './support/back-office'
import { tempFolder } from './support/deskhand'
import { openWindow } from './support/window'

test('away from the window, the person hears of an approval and of the end, and a click leads there', async () => {
  const { page, client } = await openWindow({ demo: true })
  await page.getByRole('textbox', { name: '消息' }).waitFor()
  await page.evaluate(`
    document.hasFocus = () => false
    window.announced = []
    window.Notification = class extends EventTarget {
      static permission = 'granted'
      constructor(title, { tag }) { super(); announced.push(Object.assign(this, { title, tag })) }
      close() {}
    }`)

  const { id: conversationId } = await client('conversation.create', {})
  // The notice itself may be announced as news, at a moment of its own.
  const titles = () =>
    page.evaluate(
      (id) => window.announced.filter(({ tag }) => tag === id).map(({ title }) => title),
      conversationId,
    )
  await client('turn.call', { conversationId, tool: 'create_notice', arguments: notice, alone: true })
  await expect.poll(titles, { timeout: 30_000 }).toEqual(['有操作等待你确认'])
  await page.evaluate(`announced[0].dispatchEvent(new Event('click'))`)
  await page.getByRole('button', { name: '确认执行' }).click()
  await expect.poll(titles, { timeout: 30_000 }).toEqual(['有操作等待你确认', '回答已完成'])
})

test('a release at the address in the policy is announced', async () => {
  const release = JSON.stringify({ version: '99.0.0', url: 'setup.exe', notes: '修复了导出。' })
  const origin = `http://127.0.0.1:${await listen(createServer((_, response) => response.end(release)))}`
  const policy = join(tempFolder(), 'policy.json')
  writeFileSync(policy, JSON.stringify({ updateUrl: `${origin}/latest.json` }))

  const { page } = await openWindow({ demo: true, env: { DESKHAND_POLICY: policy } })
  const announcement = page.getByRole('status').filter({ hasText: 'Deskhand 99.0.0 已发布' })
  expect(await announcement.innerText()).toContain('修复了导出。')
  expect(await announcement.getByRole('link', { name: '下载' }).getAttribute('title')).toBe(
    `${origin}/setup.exe`,
  )
})
