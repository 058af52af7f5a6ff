import { expect, test } from 'vitest'
import { httpServer, referenceServer, stdioServer, tool } from '../main/mcp/support/servers'
import { unfoldSettings } from './support/settings'
import { openWindow } from './support/window'

const everything = { transport: 'stdio', command: process.execPath, args: [referenceServer('everything')] }

async function openSettings(title, options) {
  const window = await openWindow({ demo: true, ...options })
  const button = (name) => window.page.getByRole('button', { name, exact: true })
  await unfoldSettings(window.page)
  await window.page.getByText(title, { exact: true }).click()
  return { ...window, button }
}

test('a pasted configuration is shown before it runs, and its tool is tried, allowed and used', async () => {
  const fake = stdioServer(
    {
      banner: 'Ready',
      tools: [
        tool('notes.add', {
          annotations: { readOnlyHint: true },
          inputSchema: { type: 'object', properties: { note: { type: 'string' } } },
        }),
        tool('odd', { inputSchema: 1 }),
      ],
    },
    { env: { API_KEY: '${input:key}' } },
  )
  const { page, button, client, errors } = await openSettings('MCP 服务器')
  await button('添加服务器').click()
  await page.getByLabel('JSON 配置').fill(
    JSON.stringify({
      inputs: [{ id: 'key', description: '笔记密钥', password: true }],
      servers: { 笔记: fake.config, 坏的: {} },
    }),
  )
  await page.getByLabel('笔记密钥').fill('invented-key')
  await page.getByText(`${process.execPath} ${fake.config.args.join(' ')}`).waitFor()
  await page.getByText('缺少 "command" 或 "url"。').waitFor()
  await button('添加 1 个服务器').click()
  await button('笔记').click()
  expect(fake.pids()).toEqual([])

  await button('启动').click()
  await page.getByText('模型看到的名称是 notes_add').waitFor()
  await page.getByText('已跳过', { exact: true }).waitFor()
  await page.getByText('Ready', { exact: true }).waitFor()
  await button('试用 notes.add').click()
  await page.getByRole('textbox', { name: 'note' }).fill('周五例会')
  await button('在新对话中运行').click()
  await button('确认执行').waitFor()
  await button('确认执行').click()
  await expect
    .poll(() => fake.received('tools/call'), { timeout: 20_000 })
    .toMatchObject([{ params: { arguments: { note: '周五例会' } } }])

  await unfoldSettings(page)
  await page.getByText('MCP 服务器', { exact: true }).click()
  await button('笔记').click()
  await page.getByLabel('notes.add 的规则').selectOption('allow')
  await expect.poll(() => client('rule.list', {})).toEqual([{ pattern: 'notes_add', decision: 'allow' }])
  expect(errors).toEqual([])
})

test('a server is added by form, shows why it fails, and keeps its secret through an edit', async () => {
  let down = true
  const fake = await httpServer(
    {},
    { intercept: (_, response) => down && response.writeHead(503).end('Closed for the night') },
  )
  const { page, button, errors } = await openSettings('MCP servers', { locale: 'en-US' })
  await button('Add a server').click()
  await page.getByRole('tab', { name: 'Fill in a form' }).click()
  await page.getByLabel('Name', { exact: true }).fill('Stock')
  await page.getByLabel('Type').selectOption('http')
  await page.getByLabel('Address', { exact: true }).fill(fake.config.url)
  await page.getByRole('group', { name: 'Headers' }).getByRole('button', { name: 'Add' }).click()
  await page.getByLabel('Headers: name').fill('Authorization')
  await page.getByLabel('Headers: value').fill('Bearer invented-token')
  await button('Save').click()
  await button('Stock').click()
  await button('Start').click()
  await page.getByText('HTTP 503 Closed for the night').waitFor()

  down = false
  await button('More').click()
  await page.getByRole('menuitem', { name: 'Edit' }).click()
  expect(await page.getByLabel('Headers: value').inputValue()).toBe('••••••')
  await button('Save').click()
  await button('Start').click()
  await page.getByText('Running', { exact: true }).waitFor()
  expect(fake.requests.at(-1).headers.authorization).toBe('Bearer invented-token')
  expect(errors).toEqual([])
})

test('the chat takes a server’s prompt, resource and question', async () => {
  const fake = stdioServer()
  const { page, client, errors } = await openWindow({ demo: true })
  const button = (name) => page.getByRole('button', { name, exact: true })
  await client('mcp.save', { name: 'everything', config: everything })
  await client('mcp.restart', { name: 'everything' })

  const composer = page.getByRole('textbox', { name: '消息' })
  await composer.press('/')
  await page.keyboard.type('args-prompt')
  await page.getByRole('option', { name: /args-prompt/ }).click()
  await page.getByLabel('city').fill('杭州')
  await button('填入输入框').click()
  await expect.poll(() => composer.inputValue(), { timeout: 20_000 }).toContain('杭州')

  await button('附加 MCP 资源').click()
  await page.getByRole('option', { name: /architecture\.md/ }).click()
  await page.getByRole('dialog').waitFor({ state: 'detached' })
  await page.getByText(/architecture\.md/).waitFor()

  await client('mcp.save', { name: '会议室', config: fake.config })
  const { id: conversationId } = await client('conversation.create', {
    title: '订会议室',
    resources: ['mcp:会议室'],
  })
  const requestedSchema = {
    type: 'object',
    properties: { seats: { type: 'integer', title: '座位数' } },
    required: ['seats'],
  }
  await client('turn.call', {
    conversationId,
    tool: 'act',
    arguments: { ask: { message: '需要几个座位？', requestedSchema } },
  })
  await page.getByText('订会议室').click()
  await button('确认执行').click()
  await page.getByLabel('座位数').fill('6')
  await button('发送回答').click()
  await expect
    .poll(async () => (await client('turn.outcome', { conversationId })).answer, { timeout: 20_000 })
    .toContain('"seats":6')
  expect(errors).toEqual([])
})

test('the endpoint page gives a configuration that works, until its token is revoked', async () => {
  const { page, button, client, errors } = await openSettings('MCP endpoint', { locale: 'en-US' })
  await client('endpoint.update', { port: 0 })
  await page.getByRole('switch').click()
  await page.getByText(/^http:\S+\/mcp$/).waitFor()
  await page.getByTitle('search_user', { exact: true }).click()
  await page.getByRole('checkbox', { checked: true }).waitFor()
  await button('New token').click()
  await page.getByLabel('Which program it is for').fill('Cursor')
  await button('Create').click()
  const { url, headers } = JSON.parse(await page.getByRole('dialog').getByText('mcpServers').textContent())
    .mcpServers.deskhand
  const list = () =>
    fetch(url, {
      method: 'POST',
      headers: {
        ...headers,
        'content-type': 'application/json',
        accept: 'application/json, text/event-stream',
      },
      body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/list' }),
    })
  expect((await (await list()).json()).result.tools).toMatchObject([{ name: 'search_user' }])

  await button('Close').click()
  await button('Revoke').click()
  await page.getByRole('dialog').getByRole('button', { name: 'Revoke' }).click()
  await page.getByText('No tokens yet.').waitFor()
  expect((await list()).status).toBe(401)
  expect(errors).toEqual([])
})
