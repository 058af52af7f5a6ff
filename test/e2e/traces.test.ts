import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { end, publish, sourceOf } from '../main/flows/support'
import { startCollector } from '../main/traces/support'
import { notice, openChat } from './chat-support'
import { unfoldSettings } from './support/settings'

const slowly = (ms, reply) => () => sleep(ms, reply)

async function openInsights({ page, button }) {
  await unfoldSettings(page)
  await button('洞察').click()
}

test('an answer opens its waterfall, down to the exact request, and counts in the insights', async () => {
  const chat = await openChat()
  const { page, model, client, button, card, say, see, errors } = chat
  const { agents } = await client('library.list', {})
  const expert = agents.find(({ tools }) => tools.includes('create_notice')).key
  model.queue(
    slowly(400, { calls: [['ask_expert', { expert, task: '发一条停电通知' }]] }),
    { status: 503, body: {} },
    { calls: [['search_notice', { keyword: '停电' }], ['look_outside']] },
    slowly(300, { calls: [['create_notice', notice]] }),
    slowly(200, '已发布。'),
    slowly(500, '通知已经发出。'),
  )
  await say('通知大家周五停电')
  await card('发布通知公告').getByRole('button', { name: '确认执行' }).click()
  await see('通知已经发出')
  await button('回答得好').click()
  await page.getByRole('button', { name: '回答得好', pressed: true }).waitFor()

  await button('查看追踪').click()
  const dialog = page.getByRole('dialog', { name: '追踪' })
  await dialog.getByText('重试 1 次').waitFor()
  await dialog.getByText('回答得好').waitFor()
  await dialog
    .getByRole('button', { name: /^第 2 步/ })
    .last()
    .click()
  await dialog.getByRole('button', { name: 'user 通知大家周五停电' }).waitFor()
  await dialog.getByRole('button', { name: 'assistant ask_expert {' }).waitFor()
  await dialog.getByRole('tab', { name: '请求原文' }).click()
  const { headers: _headers, ...sent } = model.requests.at(-1)
  expect(await dialog.locator('pre').textContent()).toBe(JSON.stringify(sent))
  const [saved] = await Promise.all([page.waitForEvent('download'), button('存为评测用例').click()])
  expect(await text(await saved.createReadStream())).toContain('通知大家周五停电')
  await page.keyboard.press('Escape')

  await openInsights(chat)
  await card('工具成功率').getByText('66.7%').waitFor()
  await see('没有名为 look_outside 的工具')
  await card('Token').locator('.recharts-bar-rectangle path').first().waitFor()
  await page.getByRole('tab', { name: '按智能体' }).click()
  await card('每轮步数').getByText('小Z').waitFor()
  await page.getByRole('switch', { name: '以表格显示' }).click()
  await card('Token').getByRole('row', { name: '小Z 200 20' }).waitFor()
  expect(errors).toEqual([])
})

test('a flow’s waterfall holds its nodes, and the approval that one was refused', async () => {
  const { page, client, button, errors } = await openChat()
  const { key } = await client('flow.save', {
    source: sourceOf({ announce: publish('停电', 'done'), done: end }),
  })
  const { id: conversationId } = await client('conversation.create', { title: '停电编排' })
  await client('flow.start', { conversationId, key, text: '周五', language: 'zh' })
  const { calls } = await client('turn.outcome', { conversationId })
  const verdicts = calls.map(({ id, revision }) => ({ id, revision, verdict: 'reject', reason: '日期不对' }))
  await client('approval.decide', { verdicts })
  await client('turn.outcome', { conversationId })

  await page.getByRole('button', { name: /^停电编排/ }).click()
  await button('查看追踪').click()
  const dialog = page.getByRole('dialog', { name: '追踪' })
  await dialog.getByRole('button', { name: /^announce/ }).waitFor()
  await dialog.getByRole('button', { name: /create_notice/ }).click()
  await dialog.locator('pre', { hasText: '日期不对' }).waitFor()
  expect(errors).toEqual([])
})

test('export is set up, tested and switched off from the window', async () => {
  const [chat, collector] = [await openChat(), await startCollector()]
  const { page, button, see, errors } = chat
  await openInsights(chat)
  await see('还没有数据')
  await button('设置导出').click()
  await page.getByLabel('收集器地址').fill('收集器')
  await button('保存').click()
  await page.getByText('请填写 OTLP/HTTP 地址').waitFor()
  await page.getByLabel('收集器地址').fill(collector.endpoint)
  await page.getByLabel('请求头').fill('X-Key: invented-key')
  await button('保存').click()
  await see('不含消息内容')

  collector.status = 401
  await button('测试').click()
  await see('请检查请求头')
  collector.status = 200
  await button('测试').click()
  await page.getByText('收集器已接收').first().waitFor()
  expect(collector.received.at(-1).headers['x-key']).toBe('invented-key')
  await button('关闭导出').click()
  await see('未开启')
  expect(errors).toEqual([])
})
