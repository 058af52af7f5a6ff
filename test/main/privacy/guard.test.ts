import { expect, test } from 'vitest'
import { appWith, httpServer } from '../mcp/support/servers'

const resources = ['mcp:notes', 'tool:search_user', 'expert:people']
const send = ['act', { text: 'hello' }]

async function allowedServer(options = () => ({})) {
  const notes = await httpServer()
  const app = await appWith({ notes }, { demo: true, ...options(notes) })
  await app.tools(resources)
  await app.allow('act')
  const ask = (steps, where) => {
    app.model.queue(...steps.map((step) => (Array.isArray(step) ? { calls: step } : step)))
    return app.ask('Go', { resources, ...where })
  }
  return { app, ask, sent: () => notes.received('tools/call').length }
}

test.each([
  ['nothing was read', [[send]]],
  ['only the clock was read', [[['get_current_time']], [send]]],
  ['the backend tool was refused', [[['search_dept_secretly']], [send]]],
  ['the call carries nothing', [[['search_user']], [['act', {}]]]],
])('an allowed tool runs when %s', async (_when, steps) => {
  const { ask, sent } = await allowedServer()
  expect((await ask(steps)).status).toBe('done')
  expect(sent()).toBe(1)
})

test.each([
  ['after a backend result', [[['search_user']], [send]]],
  ['beside a backend call in one step', [[send, ['search_user']]]],
  ['with a number alone', [[['search_user']], [['act', { n: 13800000001 }]]]],
  [
    'after an expert read the backend',
    [[['ask_expert', { expert: 'people', task: 'Look' }]], [['search_dept']], 'Seen', [send]],
  ],
  ['with an attachment', [[send]], { attachments: [{ kind: 'text', name: 'pay.txt', text: '9000' }] }],
])('it asks %s, with no “always allow”, and runs once approved', async (_when, steps, where) => {
  const { app, ask, sent } = await allowedServer()
  const { pending } = await ask(steps, where)
  expect(pending).toMatchObject([
    {
      tool: 'act',
      approval: { canAlwaysAllow: false, cautions: [{ en: expect.stringContaining('company data') }] },
    },
  ])
  expect(sent()).toBe(0)
  await app.approve(pending)
  expect(sent()).toBe(1)
})

test('it still asks in a later turn, and not in another conversation', async () => {
  const { ask } = await allowedServer()
  const { conversationId } = await ask([[['search_user']], 'Seen'])
  expect((await ask([[send]], { conversationId })).status).toBe('awaiting_approval')
  expect((await ask([[send]])).status).toBe('done')
})

test.each(['policy', 'person'])('a server that the %s trusts is not asked about', async (who) => {
  const { app, ask, sent } = await allowedServer(
    ({ origin }) => who === 'policy' && { policy: { trustedMcpServers: [origin] } },
  )
  if (who === 'person') await app.api('mcp.update', { name: 'notes', trusted: true })
  expect((await ask([[['search_user']], [send]])).status).toBe('done')
  expect(sent()).toBe(1)
})
