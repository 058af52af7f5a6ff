import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { byWords, end, handIn, publish, sourceOf } from '../main/flows/support'
import { startModelServer } from '../support/model-server'
import { openChat } from './chat-support'
import { deskhand, startDeskhand, tempFolder } from './support/deskhand'
import { unfoldSettings } from './support/settings'

const refusal = { status: 401, body: { error: { message: 'Incorrect API key' } } }

async function start({ page, button }, text) {
  await page.getByLabel('要办的事').fill(text)
  await button('开始').click()
}

async function openFlows({ page, button }) {
  await unfoldSettings(page)
  await button('编排').click()
}

test('onboarding starts from its pack, asks in the inbox, and is drawn as it goes', async () => {
  const chat = await openChat()
  const { page, model, button, card, see, rows, errors } = chat
  const [{ dept_id, post_id }] = await rows('search_posts')
  model.queue(
    handIn({ name: '林小满', dept_id, post_ids: [post_id], email: 'wrong@example.com' }),
    handIn({ title: '欢迎林小满', content: '欢迎加入。' }),
  )
  await button('入职办理').click()
  await start(chat, '林小满下周一入职')
  await button('核对信息: 等你处理').waitFor()
  await button('整理信息: 已完成').waitFor()
  // SHOT question

  await page
    .getByRole('button', { name: /待确认/ })
    .first()
    .click()
  await card('核对信息').getByLabel('登录名').fill('linxiaoman')
  await card('核对信息').getByLabel('邮箱').fill('')
  await button('提交').click()
  await see('已回答')
  await button('打开对话').first().click()
  await button('开通账号: 等你处理').waitFor()
  // SHOT approval
  await card('新建用户').getByRole('button', { name: '确认执行' }).click()
  await page.getByRole('dialog').getByRole('button').filter({ hasText: '我已记下' }).first().click()
  await card('发布通知公告').getByRole('button', { name: '确认执行' }).click()
  await see('欢迎公告已发布')
  await button('完成: 已完成').waitFor()
  expect(await rows('search_user', { keyword: 'linxiaoman' })).toMatchObject([
    { nick_name: '林小满', email: null },
  ])
  expect(errors).toEqual([])
})

test('a flow starts from the / menu, and its failed node shows the cause and runs again alone', async () => {
  const chat = await openChat()
  const { page, model, composer, button, card, see, errors } = chat
  model.otherwise = byWords({
    'State the key terms': handIn({ subject: '采购服务器', amount: 480_000 }),
    'legal department': [refusal, '违约责任没有上限。'],
    'finance department': ['全款预付，风险较高。'],
    'draft review opinions': ['初稿。', '建议修改第 4 条后签署。'],
    'check a colleague': [
      handIn({ passed: false, problems: ['漏了第 4 条'] }),
      handIn({ passed: true, problems: [] }),
    ],
  })
  await composer.press('/')
  await page.keyboard.type('contract')
  await page.getByRole('option', { name: /合同审查/ }).click()
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button('从文档读取').click()])
  const buffer = Buffer.from('甲方向乙方采购服务器，总价 48 万元。')
  await chooser.setFiles({ name: '合同.txt', mimeType: 'text/plain', buffer })
  await button('开始').click()
  await button('法律条款: 失败').waitFor()
  await card('合同审查').getByText('API 密钥').waitFor()
  await button('重新运行此节点').waitFor()
  // SHOT failed
  await button('重新运行此节点').click()
  await see('复核已通过')
  await button('快速审查: 未经过').waitFor()
  // SHOT done
  expect(model.requests).toHaveLength(8)
  expect(model.requests[0].messages[1].content).toContain('总价 48 万元')
  expect(errors).toEqual([])
})

test('the editor names the place of a fault as it is typed, and a flow goes out and comes in as a file', async () => {
  const chat = await openChat()
  const { page, button, see, errors } = chat
  await openFlows(chat)
  await button('运行 入职办理').waitFor()
  // SHOT list
  await button('新建编排').click()
  const editor = page.getByRole('textbox', { name: '编排定义' })
  await see('没有发现问题')
  const sound = await editor.inputValue()
  await button('found').click()
  for (const key of ['End', 'Enter']) await page.keyboard.press(key)
  await page.keyboard.type('title: Found')
  expect(await editor.inputValue()).toContain('  found:\n    title: Found\n')
  await button('Found').waitFor()
  await editor.fill(sound.replace('to: nobody', 'to: noone'))
  await page.getByRole('button', { name: /第 12 行 没有节点 noone/ }).click()
  expect(await editor.evaluate(({ value, selectionStart }) => value.slice(selectionStart))).toMatch(
    /^to: noone/,
  )
  // SHOT editor
  await button('保存').click()
  await page.getByRole('alert').getByText('第 12 行').waitFor()
  await editor.fill(sound)
  await button('保存').click()

  const [download] = await Promise.all([page.waitForEvent('download'), button('导出 我的编排').click()])
  const exported = readFileSync(await download.path(), 'utf8')
  expect(exported).toBe(sound)
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button('导入').click()])
  const buffer = Buffer.from(exported.replace('my-flow', 'copy').replace('我的编排', '副本'))
  await chooser.setFiles({ name: 'copy.yaml', mimeType: 'text/yaml', buffer })
  await see('还没有保存')
  await button('保存').click()
  await button('运行 副本').click()
  await start(chat, 'no such person')
  await see('没有找到。')
  expect(errors).toEqual([])
})

test('on the command line a flow asks, is killed, and goes on with no finished node repeated', async () => {
  const model = await startModelServer({ text: 'Thinking', hang: true }, 'All done.')
  onTestFinished(model.close)
  const env = { ...model.env, DESKHAND_HOME: tempFolder() }
  const run = (...args) => deskhand([...args, '--demo', '--json'], env)
  const file = join(tempFolder(), 'sample.yaml')
  const nodes = {
    ask: { type: 'question', question: 'Title?', fields: { title: {} }, next: 'memo' },
    memo: publish('{{ ask.title }}', 'think'),
    think: { type: 'agent', task: 'Sum up', next: 'end' },
    end: { ...end, message: '{{ think.text }}' },
  }
  writeFileSync(file, sourceOf(nodes))
  expect((await run('flow', 'import', file)).json).toEqual({ key: 'sample', warnings: [] })

  const asked = await run('flow', 'run', 'sample', 'Hello')
  expect(asked).toMatchObject({
    code: 3,
    json: { status: 'awaiting_approval', approvals: [{ tool: 'ask_person' }] },
  })
  const { approvals } = (await run('flow', 'answer', asked.json.approvals[0].id, '{"title":"Memo"}')).json
  const approving = startDeskhand(['approve', approvals[0].id, '--demo'], env)
  await vi.waitUntil(() => model.requests.length === 1, 60_000)
  approving.child.kill('SIGKILL')
  await approving.finished

  const ended = await run('flow', 'continue', asked.json.conversationId)
  expect(ended).toMatchObject({ code: 0, json: { status: 'done', answer: 'All done.' } })
  expect(JSON.parse((await run('call', 'search_notice', '{"keyword":"Memo"}')).json.answer).total).toBe(1)
  expect(await run('flow', 'run', 'nope', 'x')).toMatchObject({
    code: 1,
    json: { error: expect.stringContaining('onboarding') },
  })
})

test('a clerk is not offered a flow that their rights would stop, and is told why if they pick it', async () => {
  const { page, client, button, composer } = await openChat()
  await button('入职办理').waitFor()
  const clerk = (await client('account.demoChoices', {})).find(({ userName }) => userName === 'clerk')
  await client('account.enterDemo', clerk)
  await button('入职办理').waitFor({ state: 'detached' })
  await button('合同审查').waitFor()
  expect(await button('入职办理').count()).toBe(0)

  await composer.press('/')
  await page.getByRole('option', { name: '入职办理' }).click()
  await page.getByRole('dialog').getByText('缺少权限 system:user:add').waitFor()
})
