import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { startApp, temporaryFolder } from '../../../support/app'
import { expert, file, pack, skill } from '../fixtures'

const allow = { pattern: '*', decision: 'allow' }
const ask = { pattern: 'get_*', decision: 'ask' }
const seller = { key: 'seller', name: 'Seller', description: 'Sells.', prompt: 'Sell.' }
const sales = {
  format: 'deskhand-pack/1',
  key: 'sales',
  name: '销售',
  description: '',
  resources: ['expert:seller'],
  experts: [seller],
}
const asFiles = (content) => [
  file('sales.json', typeof content === 'string' ? content : JSON.stringify(content)),
]
const find = async (app, shelf, key) =>
  (await app.api('library.list', {}))[shelf].find((entry) => entry.key === key)

test('an exported pack stands alone, holds no secret, and imports as it was', async () => {
  const [from, to] = [await startApp(), await startApp()]
  const crm = {
    mcpServers: {
      crm: { command: 'crm-server', args: ['--quiet'], env: { CRM_TOKEN: 'invented-secret-123' } },
    },
  }
  await from.api('mcp.import', { source: { text: JSON.stringify(crm) } })
  await from.api('skill.save', { skill: skill('quote', { files: [{ path: 'a.md', text: '报价' }] }) })
  await from.api('agent.save', {
    agent: expert('seller', { skills: ['quote'], modelId: 'local-model', rules: [ask] }),
  })
  await from.api('pack.save', { pack: pack('inner', ['expert:seller']) })
  await from.api('pack.save', { pack: pack('sales', ['pack:inner', 'mcp:crm', 'tool:search_user']) })

  const exported = await from.api('pack.export', { key: 'sales' })
  expect(Buffer.from(exported.base64, 'base64').toString()).not.toMatch(/invented-secret|local-model/)
  const { notes } = await to.api('library.import', { kind: 'pack', files: [exported] })
  expect(notes).toMatchObject([{ kind: 'mcp', details: ['crm: crm-server --quiet'] }])
  expect((await find(to, 'packs', 'sales')).resources).toEqual([
    'mcp:crm',
    'tool:search_user',
    'expert:seller',
  ])
  expect(await find(to, 'agents', 'seller')).toMatchObject({ modelId: null, rules: [ask], skills: ['quote'] })
  expect(await to.api('skill.get', { key: 'quote' })).toEqual(await from.api('skill.get', { key: 'quote' }))
  expect(await to.api('resource.unknown', { resources: ['pack:sales'] })).toEqual(['mcp:crm'])
})

test('an import grants nothing, and shows what was asked for', async () => {
  const app = await startApp()
  const models = await app.api('models.overview', {})
  const files = asFiles({
    ...sales,
    experts: [{ ...seller, rules: [allow, ask], model: { name: 'm', baseUrl: 'https://models.example/v1' } }],
    skills: [skill('quote', { tools: ['delete_*'] })],
    mcpServers: { crm: { command: 'crm-server', env: { TOKEN: 'x' } } },
  })
  const { notes } = await app.api('library.import', { kind: 'pack', files })
  expect(Object.fromEntries(notes.map(({ kind, details }) => [kind, details]))).toEqual({
    allow_rule: ['seller: *'],
    skill_tools: ['quote: delete_*'],
    model: ['seller: m https://models.example/v1'],
    mcp: ['crm: crm-server'],
  })
  expect((await find(app, 'agents', 'seller')).rules).toEqual([ask])
  expect((await app.api('skill.get', { key: 'quote' })).tools).toEqual([])
  expect(await app.api('rule.list', {})).toEqual([])
  expect(await app.api('mcp.list', {})).toEqual([])
  expect(await app.api('models.overview', {})).toEqual(models)
  expect(await app.api('resourceSet.default', {})).toEqual(['pack:back-office'])
})

test('replacing an expert is announced, lifts none of its restrictions, and keeps its old prompt', async () => {
  const app = await startApp()
  await app.api('agent.save', { agent: expert('seller', { deniedTools: ['delete_*'], rules: [ask] }) })
  const { items } = await app.api('library.import', { kind: 'pack', files: asFiles(sales) })
  expect(items.map(({ change }) => change)).toEqual(['new', 'replaces'])
  expect(await find(app, 'agents', 'seller')).toMatchObject({
    prompt: 'Sell.',
    deniedTools: ['delete_*'],
    rules: [ask],
  })
  expect(await app.api('agent.prompts', { key: 'seller' })).toMatchObject([
    { version: 2 },
    { prompt: 'You are seller.' },
  ])
})

test('a shipped pack that comes back unchanged is not marked as edited', async () => {
  const app = await startApp()
  const files = [await app.api('pack.export', { key: 'notices' })]
  const { items } = await app.api('library.import', { kind: 'pack', files })
  expect(items.map(({ change }) => change)).toEqual(['same', 'same'])
  expect(await find(app, 'agents', 'notices')).toMatchObject({ edited: false })
})

const operation = (name) => ({
  backend: 'other',
  operation: {
    name,
    title: '客户',
    description: 'Lists customers.',
    method: 'GET',
    path: '/crm/customer/list',
    effect: 'read',
    arguments: [],
    paged: true,
    permissions: [],
    labels: {},
  },
})

test('an operation travels in a pack, and asks when it arrives', async () => {
  const app = await startApp()
  const files = asFiles({
    ...sales,
    resources: ['tool:list_customers'],
    operations: [operation('list_customers')],
  })
  await app.api('library.import', { kind: 'pack', files })
  expect((await app.api('tool.list', {})).find(({ name }) => name === 'list_customers').decision).toBe('ask')
  const { base64 } = await app.api('pack.export', { key: 'sales' })
  expect(JSON.parse(Buffer.from(base64, 'base64')).operations).toMatchObject([
    { operation: { name: 'list_customers' } },
  ])
})

test.each([
  [/sales.json: line 3 /, '{\n"key": "sales"\n"name": ""}'],
  [/sales.json: format: /, { ...sales, format: 'deskhand-pack/2' }],
  [/sales.json: experts.0.maxSteps: /, { ...sales, experts: [{ ...seller, maxSteps: 0 }] }],
  [/sales.json: experts.0: .*denyTools/, { ...sales, experts: [{ ...seller, denyTools: ['x'] }] }],
  [/sales.json: experts.0.key: .*entry agent/, { ...sales, experts: [{ ...seller, key: 'z' }] }],
  [/sales.json: experts: .*once/, { ...sales, experts: [seller, seller] }],
  [/sales.json: resources.0: /, { ...sales, resources: ['search_user'] }],
  [/already a tool named search_user/, { ...sales, operations: [operation('search_user')] }],
])('is refused whole: %s', async (message, content) => {
  const app = await startApp({ model: null })
  const before = await app.api('library.list', {})
  await expect(app.api('library.import', { kind: 'pack', files: asFiles(content) })).rejects.toThrow(message)
  expect(await app.api('library.list', {})).toEqual(before)
})

test('the policy provides packs, and a bad one is named while the others work', async () => {
  const [good, missing] = ['good.json', 'missing.json'].map((name) => join(temporaryFolder(), name))
  writeFileSync(good, `\ufeff${JSON.stringify({ ...sales, experts: [{ ...seller, rules: [allow] }] })}`)
  const app = await startApp({ policy: { packs: [missing, good] } })
  await app.api('pack.save', { pack: pack('mine', []) })
  expect(await find(app, 'agents', 'seller')).toMatchObject({ origin: 'provided', rules: [] })
  expect((await app.api('library.list', {})).problems).toMatchObject([
    { message: { en: expect.stringContaining(missing) } },
  ])
  await app.ask('hi', { resources: ['pack:sales'] })
  expect(app.model.offered()).toContain('ask_expert')
})
