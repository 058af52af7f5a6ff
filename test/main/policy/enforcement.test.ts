import { expect, onTestFinished, test, vi } from 'vitest'
import { startModelServer } from '../../support/model-server'
import { startApp } from '../../support/app'
import { startWithBackend } from '../../support/company'
import { standIn } from '../backend/support'
import { appWith, helpersFor, httpServer } from '../mcp/support/servers'
import { policyFile } from './support'

const under = (policy, beside) => ({ env: { DESKHAND_POLICY: policyFile(policy, beside) } })

test('with a provided backend a clerk gives only a name and a password, and no other backend gets them', async () => {
  const [company, other] = [await standIn(), await standIn()]
  const { url, publicKey, clientId } = company
  const app = await startApp({
    demo: false,
    ...under({ backend: { url, publicKey, clientId, tenantId: '000000' } }),
  })
  const clerk = { userName: 'clerk', password: 'clerk123' }

  expect((await app.signIn({ url }, clerk)).userName).toBe('clerk')
  await expect(app.signIn(other, clerk)).rejects.toMatchObject({ code: 'backend_fixed' })
  await expect(app.signIn(company, { tenantId: '100001', password: 'tenant123' })).rejects.toMatchObject({
    code: 'backend_fixed',
  })
})

test('an account that was saved before the backend was fixed elsewhere no longer acts', async () => {
  const { app } = await startWithBackend()
  const later = await app.restart(under({ backend: { url: (await standIn()).url } }))
  expect((await later.call('search_user')).turn.problem.code).toBe('no_account')
})

test('the provided model answers in place of the environment’s', async () => {
  const provided = await startModelServer('From the company’s model')
  onTestFinished(provided.close)
  const app = await startApp(under({ model: { baseUrl: provided.url, name: 'company-model' } }))
  await app.ask('Hello')
  expect(provided.requests.map(({ model }) => model)).toEqual(['company-model'])
  expect(JSON.stringify(provided.requests)).not.toContain(app.model.env.OPENAI_API_KEY)
  expect(app.model.requests).toEqual([])
})

test.each([
  [{ allowedModelEndpoints: [] }, 'model_not_allowed'],
  [{ dailyTokenQuota: 0 }, 'quota'],
])('under %j nothing goes to the model', async (policy, code) => {
  const app = await startApp(under(policy))
  expect((await app.ask('Hello')).turn.problem.code).toContain(code)
  expect(app.model.requests).toEqual([])
})

test('an MCP server off the list can neither be added nor, if it was there before, be reached', async () => {
  const [listed, unlisted] = [await httpServer(), await httpServer()]
  const before = await appWith({ unlisted })
  await before.tools(['mcp:unlisted'])
  const app = helpersFor(await before.restart(under({ allowedMcpServers: [listed.origin] })))
  unlisted.requests.length = 0

  expect((await app.run('act', { a: 1 })).status).toBe('failed')
  await expect(app.add('again', unlisted.config)).rejects.toThrow('company policy')
  await app.add('listed', listed.config)
  expect(unlisted.requests).toEqual([])
})

test('a denied tool is hidden with the policy as its reason, and refused', async () => {
  const app = await startApp(under({ deniedTools: ['delete_*'] }))
  const { hidden } = (await app.api('tool.list', {})).find(({ name }) => name === 'delete_notice')
  expect(hidden.message.en).toBe('Denied by the rule delete_* of the company policy.')
  expect((await app.call('delete_notice', { notice_id: '1' })).turn.problem.code).toBe('denied')
})

test.each([true, false])(
  'with keepAlive %s an idle window’s token is touched accordingly',
  async (keepAlive) => {
    const { app, wire } = await startWithBackend(under({ keepAlive }))
    vi.setSystemTime(Date.now() + 25 * 60_000)
    onTestFinished(() => void vi.useRealTimers())
    wire.sent.length = 0
    await app.api('account.active', {})
    expect(wire.sent.some(({ url }) => url.endsWith('/getInfo'))).toBe(keepAlive)
  },
)

test('a pack that the policy names beside itself is in the library', async () => {
  const pack = {
    format: 'deskhand-pack/1',
    key: 'front-desk',
    name: '前台',
    description: '查人',
    resources: ['tool:search_user'],
  }
  const app = await startApp(under({ packs: ['front-desk.json'] }, { 'front-desk.json': pack }))
  await app.ask('Hello', { resources: ['pack:front-desk'] })
  expect(app.model.offered()).toContain('search_user')
})
