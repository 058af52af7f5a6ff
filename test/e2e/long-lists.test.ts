import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Locator } from 'playwright-core'
import { expect, test } from 'vitest'
import { tool } from '../main/mcp/support/fake.mjs'
import { openChat } from './chat-support'
import { root, tempFolder } from './support/deskhand'
import { unfoldSettings } from './support/settings'

const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index))

const newcomer = (index: number) => ({ user_name: `newcomer${index}`, nick_name: `新同事${index}` })

/** Scrolls until the list has `total` rows, and gives how many it started with. */
async function scrollThrough(rows: Locator, total: number): Promise<number> {
  await rows.first().waitFor()
  const atFirst = await rows.count()
  async function scroll(): Promise<number> {
    await rows.last().evaluate((row) => row.scrollIntoView({ block: 'start' }))
    return rows.count()
  }
  await expect.poll(scroll, { timeout: 30_000 }).toBe(total)
  return atFirst
}

async function withTools(count: number) {
  const chat = await openChat()
  const script = join(tempFolder(), 'server.json')
  writeFileSync(script, JSON.stringify({ tools: times(count, (n) => tool(`shelf_${1000 + n}`)) }))
  const args = [join(root, 'test/main/mcp/support/stdio-server.mjs'), script]
  await chat.client('mcp.save', {
    name: 'store',
    config: { transport: 'stdio', command: process.execPath, args },
  })
  await chat.client('mcp.restart', { name: 'store' })
  return chat
}

test('the picker finds a tool that is not drawn yet, and the arrow keys walk on to one', async () => {
  const { page, button, errors } = await withTools(150)
  const search = page.getByPlaceholder('搜索场景包')
  const highlighted = () => page.getByRole('option', { selected: true }).getAttribute('data-value')
  await button('资源').click()
  await page.getByRole('option', { name: /^shelf_1000/ }).waitFor()
  expect(await page.getByRole('option', { name: /^shelf_1149/ }).count()).toBe(0)

  await search.fill('1149 STORE/')
  await expect.poll(highlighted).toBe('mcp:store/shelf_1149')
  expect(await page.getByRole('option').count()).toBe(1)
  await search.fill('no such thing')
  await page.getByText('没有匹配项').waitFor()

  await search.fill('store/shelf_')
  await expect.poll(highlighted).toBe('mcp:store/shelf_1000')
  for (let step = 1; step <= 45; step += 1) {
    await page.locator(`[data-value="mcp:store/shelf_${1000 + step}"]`).waitFor()
    await page.keyboard.press('ArrowDown')
  }
  await page.keyboard.press('Enter')
  await page.keyboard.press('Escape')
  await button('关闭 shelf_1045').waitFor()
  expect(errors).toEqual([])
})

test('the pages of tools and of a server reach every tool', async () => {
  const { page, button } = await withTools(150)
  const rows = page.getByRole('main').getByRole('listitem').filter({ hasText: 'shelf_' })
  await unfoldSettings(page)
  await button('工具').click()
  await page.getByRole('searchbox').fill('shelf_')
  expect(await scrollThrough(rows, 150)).toBeLessThan(150)
  await button('MCP 服务器').click()
  await button('store').click()
  expect(await scrollThrough(rows, 150)).toBeLessThan(150)
})

test('the inbox reaches every approval, and keeps a reason that is being typed', async () => {
  const { page, call, button, card } = await openChat()
  for (const person of times(25, newcomer)) await call('create_user', person)
  await button('待确认 25').click()
  await button('拒绝').first().click()
  await page.keyboard.type('not joining')
  expect(await scrollThrough(card('新建用户'), 25)).toBeLessThan(25)
  expect(await page.getByRole('main').getByRole('textbox').inputValue()).toBe('not joining')
})

test('a batch ticks the rows that are not drawn yet, and they and its trace reach every row', async () => {
  const calls = times(70, (index) => ['create_user', newcomer(index)])
  const { page, say, see, button, card } = await openChat([{ calls }])
  await say('给他们开账号')
  await see('已选 0 / 70 项')
  const batch = card('70 项操作')
  await batch.getByRole('checkbox', { name: '全选' }).click()
  await see('已选 70 / 70 项')
  // Scrolled to the right, as a batch with many columns may be.
  await batch.locator('table').evaluate((table) => (table.style.width = '3000px'))
  await batch
    .getByRole('columnheader')
    .last()
    .evaluate((heading) => heading.closest('div').scrollTo({ left: 3000 }))
  expect(
    await scrollThrough(batch.locator('tbody').getByRole('checkbox', { checked: true }), 70),
  ).toBeLessThan(70)

  await button('查看追踪').click()
  expect(await scrollThrough(page.getByRole('dialog').locator('[data-kind=call]'), 70)).toBeLessThan(70)
})
