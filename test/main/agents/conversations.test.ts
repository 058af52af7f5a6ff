import { expect, test } from 'vitest'
import { shippedAgents } from '@main/agents/shipped/agents'
import { contextTools } from '@shared/agent'
import { startApp } from '../../support/app'
import { expert, skill } from './fixtures'

const systemOf = (request) => request.messages[0].content
const notice = { notice_title: '机房停电', notice_content: '周五 18:00 机房停电' }

async function useSet(app, id, resources) {
  const { version } = (await app.api('conversation.open', { id })).conversation
  return app.api('conversation.update', { id, version, resources })
}

test('a new conversation gets every built-in tool whole, and all that is shipped names real tools', async () => {
  const app = await startApp()
  await app.ask('你好')
  const tools = (await app.api('tool.list', {}))
    .filter(({ resources }) => resources.length > 0)
    .map(({ name }) => name)
  expect(app.model.offered()).toEqual(expect.arrayContaining(tools))
  expect(app.model.offered()).not.toContain('find_tools')
  expect(JSON.stringify(app.model.requests.at(-1).tools)).not.toMatch(/"(\$schema|x-\w+)"/)
  expect(tools).toEqual(expect.arrayContaining(shippedAgents.flatMap((agent) => agent.tools)))
  expect(await app.api('resource.unknown', { resources: ['pack:back-office'] })).toEqual([])
})

test('A → B → A in one conversation keeps its history, and sends A’s very bytes again', async () => {
  const app = await startApp()
  const { conversationId } = await app.ask('one', { resources: ['tool:search_user'] })
  const first = app.model.requests.at(-1)
  await useSet(app, conversationId, ['tool:search_notice'])
  await app.ask('two', { conversationId })
  expect(app.model.offered().slice(0, 5)).toEqual([...contextTools, 'search_notice'])
  expect(app.model.offered()).not.toContain('search_user')

  await useSet(app, conversationId, ['tool:search_user'])
  await app.ask('three', { conversationId })
  const last = app.model.requests.at(-1)
  expect(JSON.stringify([systemOf(last), last.tools])).toBe(JSON.stringify([systemOf(first), first.tools]))
  expect(last.messages.filter(({ role }) => role === 'user')).toHaveLength(3)
})

test('a change of set made on an old version is refused', async () => {
  const { api } = await startApp()
  const { id, version } = await api('conversation.create', {})
  await api('conversation.update', { id, version, resources: ['pack:people'] })
  await expect(api('conversation.update', { id, version, resources: [] })).rejects.toMatchObject({
    code: 'conflict',
  })
  expect((await api('conversation.open', { id })).conversation.resources).toEqual(['pack:people'])
})

test('the model can offer what is off, and can neither call it nor switch it on', async () => {
  const app = await startApp()
  app.model.queue({
    calls: [
      ['offer_resource', { need: '发布公告 publish notice' }],
      ['create_notice', notice],
    ],
  })
  const { calls, conversationId } = await app.ask('发个公告', { resources: [] })
  expect(calls[0].result.blocks).toContainEqual(
    expect.objectContaining({ kind: 'offer', resource: 'pack:notices' }),
  )
  expect(calls[1]).toMatchObject({ status: 'failed', problem: { code: 'not_in_set' } })
  expect((await app.api('conversation.open', { id: conversationId })).conversation.resources).toEqual([])
})

test('a tool that the policy denies is not offered to be switched on', async () => {
  const app = await startApp({ policy: { deniedTools: ['delete_*'] } })
  app.model.queue({ calls: [['offer_resource', { need: '删除用户 delete user' }]] })
  const [{ result }] = (await app.ask('删掉他', { resources: [] })).calls
  expect(result.text).not.toContain('delete_')
})

test('a skill shows its name first, and its body and files once loaded', async () => {
  const app = await startApp()
  await app.api('skill.save', {
    skill: skill('leave', { files: [{ path: 'references/days.md', text: 'Ten days.' }] }),
  })
  const load = (file) => ['load_skill', { name: 'leave', file }]
  app.model.queue({ calls: [load(), load('references/days.md'), load('scripts/run.py')] })
  await app.ask('How much leave?', { resources: ['skill:leave'] })
  expect(systemOf(app.model.requests[0])).toContain('leave: When asked about leave.')
  expect(JSON.stringify(app.model.requests[0])).not.toContain('Steps of leave.')
  expect(app.model.results()).toEqual([
    expect.stringContaining('Steps of leave.'),
    expect.stringContaining('Ten days.'),
    expect.stringContaining('scripts are not run'),
  ])
})

test('an approval inside an expert survives a restart, and both threads go on', async () => {
  const app = await startApp()
  app.model.queue(
    { calls: [['ask_expert', { expert: 'notices', task: '发停电公告' }]] },
    { calls: [['create_notice', notice]] },
  )
  const paused = await app.ask('发个公告')
  expect(paused.status).toBe('awaiting_approval')
  expect(paused.pending[0].parentCallId).toBe(paused.calls.find(({ tool }) => tool === 'ask_expert').id)
  expect(systemOf(app.model.requests.at(-1))).toContain('notices')
  expect(app.model.offered()).not.toContain('delete_user')

  const again = await app.restart()
  again.model.queue('专家：已发布', '公告已发出')
  const ended = await again.approve(paused.pending)
  expect(ended).toMatchObject({ status: 'done', answer: '公告已发出', usage: { inputTokens: 400 } })
  expect(again.model.results()).toEqual([expect.stringContaining('专家：已发布')])
  const [found] = (await again.call('search_notice', { keyword: '机房停电' })).calls
  expect(found.result.blocks[0].rows.filter((row) => row.notice_title === '机房停电')).toHaveLength(1)
})

test('an expert that is off cannot be asked', async () => {
  const app = await startApp()
  app.model.queue({ calls: [['ask_expert', { expert: 'people', task: 'x' }]] })
  const { calls } = await app.ask('hi', { resources: ['expert:notices'] })
  expect(calls).toMatchObject([{ status: 'failed', problem: { code: 'bad_arguments' } }])
})

test('experts that call each other stop at the depth limit', async () => {
  const app = await startApp()
  for (const key of ['ping', 'pong'])
    await app.api('agent.save', { agent: expert(key, { tools: ['ask_expert'] }) })
  app.model.otherwise = (request) => {
    if (request.messages.at(-1).role === 'tool') return 'Back.'
    return {
      calls: [
        [
          'ask_expert',
          { expert: systemOf(request).includes('You are ping') ? 'pong' : 'ping', task: 'Again.' },
        ],
      ],
    }
  }
  const { status, calls } = await app.ask('go', { resources: ['expert:ping', 'expert:pong'] })
  expect(status).toBe('done')
  expect(calls.filter((call) => call.status === 'failed')).toMatchObject([
    { problem: { message: { en: expect.stringContaining('at most') } } },
  ])
})

test.each(['user', 'dept', 'role', 'post'])(
  'the %s picker gives ids that its tools take, with no model',
  async (picker) => {
    const app = await startApp()
    const record = (await app.api('picker.search', { picker, text: '' })).at(-1)
    expect(await app.api('picker.search', { picker, text: record.name })).toContainEqual(record)
    const { answer } = await app.call(`get_${picker}`, { [`${picker}_id`]: record.id })
    expect(answer).toContain(record.name)
    expect(await app.api('picker.name', { picker, id: record.id })).toContain(record.name)
    expect(app.model.requests).toEqual([])
  },
)

test('a picker is under the same rules as its tool', async () => {
  const { api } = await startApp({ policy: { deniedTools: ['search_user'] } })
  await expect(api('picker.search', { picker: 'user', text: '' })).rejects.toMatchObject({ code: 'denied' })
})

test('what an expert is shown to see includes what the entry agent denies it', async () => {
  const { api } = await startApp()
  await api('agent.save', { agent: expert('z', { deniedTools: ['delete_*'] }) })
  const { tools } = await api('agent.preview', { resources: ['expert:notices'], expertKey: 'notices' })
  expect(tools.find(({ name }) => name === 'delete_notice').hidden.code).toBe('denied')
})

test('an agent whose model has a small window finds a tool and runs it', async () => {
  const app = await startApp()
  const endpoint = await app.api('models.saveEndpoint', { baseUrl: app.model.url })
  const small = await app.api('models.saveModel', {
    endpointId: endpoint.id,
    name: 'small',
    contextWindow: 8000,
  })
  await app.api('agent.save', { agent: expert('z', { modelId: small.id }) })
  const { id } = await app.api('conversation.create', {})
  app.model.queue(
    { calls: [['find_tools', { query: '在线用户 online' }]] },
    { calls: [['search_online_users']] },
  )
  const { calls } = await app.ask('你好', { conversationId: id })
  expect(calls).toMatchObject([{ status: 'done' }, { status: 'done' }])

  const [first, second] = [app.model.offered(0), app.model.offered(1)]
  expect(first).not.toContain('search_online_users')
  expect(second.slice(0, first.length + 1)).toEqual([...first, 'search_online_users'])
  await app.api('conversation.delete', { id })
})
