import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { candidatesIn } from '@main/backend/operations/candidates'
import { noReadBack } from '@main/backend/tools/kit/read-back'
import { libraryRevision } from '@main/store/definitions'
import { judge } from '@main/tools/filter'
import { generations, problem, signedIn, standIn } from '../support'

const row = { deptId: '103', userId: '1', orderNum: 1, testKey: 'fresh-key', value: 'one' }
const asRead = (draft) => ({ ...draft, effect: draft.method === 'GET' ? 'read' : 'write' })
const pathArgument = { name: 'code', label: '', place: 'path', type: 'text', list: false, required: true }
const byCode = {
  name: 'get_order',
  title: '订单',
  description: '订单',
  method: 'GET',
  path: '/crm/order/{code}',
  effect: 'read',
  arguments: [pathArgument],
  paged: false,
  permissions: [],
  labels: {},
}

async function start(options) {
  const app = await signedIn(options)
  const drafts = (await app.api('operation.candidates', {})).map(({ draft }) => draft)
  const tool = async (name) => (await app.operations.source.list(null)).find((found) => found.name === name)
  const context = { identity: app.account.identity, signal: new AbortController().signal }
  const plan = async (name, args) => (await tool(name)).bind(args).prepare(context)
  const readBack = async (name, args) => (await (await tool(name)).bind(args).readBack(context)).matches
  const save = (...operations) => app.api('operation.save', { operations })
  return {
    ...app,
    drafts,
    tool,
    plan,
    readBack,
    save,
    run: async (name, args) => (await plan(name, args)).run(),
  }
}

describe.each(generations)('on %i.x', (generation) => {
  test('every draft is a write, with the arguments that make sense for it', async () => {
    const { drafts } = await start({ generation })
    const required = ({ arguments: all }) => all.filter((one) => one.required).map(({ name }) => name)
    expect(drafts.map((draft) => [draft.name, draft.effect, draft.permissions, required(draft)])).toEqual([
      ['create_demo_demo', 'write', ['demo:demo:add'], Object.keys(row)],
      ['update_demo_demo', 'write', ['demo:demo:edit'], ['id', ...Object.keys(row)]],
      ['list_demo_demo', 'write', ['demo:demo:list'], []],
      ['delete_demo_demo', 'write', ['demo:demo:remove'], ['ids']],
      ['get_demo_demo', 'write', ['demo:demo:query'], ['id']],
    ])
  })

  test('a record is created, listed, changed and deleted, with live values and a read-back', async () => {
    const { drafts, save, run, plan, readBack, backend } = await start({ generation })
    await save(...drafts.map(asRead))
    const own = { ...row, deptId: backend.profile.deptId, userId: backend.profile.userId }
    await run('create_demo_demo', own)
    const [table] = (await run('list_demo_demo', { testKey: row.testKey })).blocks
    expect(table).toMatchObject({ total: 1, rows: [own] })
    expect(table.columns).toContainEqual({ key: 'value', label: { zh: '值', en: '值' } })

    const { id } = table.rows[0]
    const update = await plan('update_demo_demo', { ...own, id, value: 'two' })
    expect(update.preview.changes).toContainEqual(expect.objectContaining({ before: 'one', after: 'two' }))
    expect(update.preview.effects).not.toContainEqual(noReadBack)
    expect(await readBack('update_demo_demo', { ...own, id, value: 'two' })).toBe(false)
    await update.run()
    expect(await readBack('update_demo_demo', { ...own, id, value: 'two' })).toBe(true)
    expect(await readBack('delete_demo_demo', { ids: [id] })).toBe(false)
    const removal = await plan('delete_demo_demo', { ids: [id] })
    expect(removal.preview.changes).toContainEqual(expect.objectContaining({ before: 'two' }))
    await removal.run()
    const [another] = (await run('list_demo_demo', {})).blocks[0].rows
    expect(await readBack('delete_demo_demo', { ids: [id] })).toBe(true)
    expect(await readBack('delete_demo_demo', { ids: [id, another.id] })).toBe(false)
    expect((await plan('create_demo_demo', own)).preview.effects).toContainEqual(noReadBack)
    expect((await run('get_demo_demo', { id })).text).toBe('There is no such record.')
  })
})

test.each([
  [4, true],
  [3, true],
  [9, false],
])('an update that sent version 3 and reads back version %i matches: %s', async (version, matches) => {
  const { drafts, save, readBack, network } = await start()
  await save(...drafts.map(asRead))
  network.intercept = () => Response.json({ code: 200, data: { ...row, id: 7, version } })
  expect(await readBack('update_demo_demo', { ...row, id: '7', version: '3' })).toBe(matches)
})

test('an id is text to a model, and a number too large to be exact is refused', async () => {
  const { drafts, save, tool, plan } = await start()
  await save(...drafts)
  expect((await tool('get_demo_demo')).schema).toMatchObject({
    properties: { id: { type: 'string' } },
    required: ['id'],
  })
  expect((await plan('get_demo_demo', { id: 7 })).preview.changes).toMatchObject([{ after: '7' }])
  await expect(plan('get_demo_demo', { id: 2 ** 60 })).rejects.toMatchObject(problem('bad_arguments'))
})

test('a preview calls no GET that is not marked as a read, and refuses filtered text', async () => {
  const { drafts, save, plan, network } = await start()
  await save(...drafts)
  network.requests.length = 0
  await plan('get_demo_demo', { id: '1' })
  await plan('update_demo_demo', { ...row, id: '1' })
  await expect(plan('create_demo_demo', { ...row, value: '<b>' })).rejects.toMatchObject(
    problem('filtered_text', /value/),
  )
  expect(network.requests).toEqual([])
})

test('no path argument leaves its segment', async () => {
  const { save, run, network } = await start()
  await save({ ...byCode, arguments: [{ ...pathArgument, excluded: ['clean'] }] })
  network.intercept = () => Response.json({ code: 200, data: null })
  const codes = fc.string({
    unit: fc.constantFrom('.', '..', '/', '\\', '%2e', '%2F', ';', '?', '#', ' ', 'clean', '单'),
  })
  await fc.assert(
    fc.asyncProperty(codes, async (code) => {
      network.requests.length = 0
      const outcome = await run('get_order', { code }).catch((error) => error)
      const refused = outcome.code === 'bad_arguments'
      expect(network.requests).toEqual(refused ? [] : [`GET /crm/order/${encodeURIComponent(code)}`])
      expect(refused || !/^\.|[/\\;%]|^clean$|^$/.test(code)).toBe(true)
    }),
    { seed: 1, numRuns: 200, examples: [['clean'], ['单.1']] },
  )
})

test('dates go in the server’s zone, and secrets do not come back', async () => {
  const { save, run, network } = await start()
  await save({
    ...byCode,
    path: '/crm/order',
    arguments: [{ ...pathArgument, place: 'query', type: 'dateTime' }],
  })
  network.intercept = (url) =>
    Response.json({ code: 200, data: { at: new URL(url).searchParams.get('code'), password: 'x' } })
  expect((await run('get_order', { code: '2027-01-04T16:30:00Z' })).text).toBe('{"at":"2027-01-05 00:30:00"}')
  expect((await run('get_order', { code: '2027-01-04' })).text).toBe('{"at":"2027-01-04 00:00:00"}')
})

test.each([
  [{ path: '/system/user/{code}' }, 'stock_path'],
  [{ path: '/System/Role', arguments: [], method: 'PUT', effect: 'write' }, 'stock_path'],
  [{ path: '/monitor/{code}/clean' }, 'stock_path'],
  [{ path: '/workflow/task/updateAssignee/{code}' }, 'stock_path'],
  [{ path: '/{code}/user/list' }, 'bad_input'],
  [{ path: '/crm/../system/user/{code}' }, 'bad_input'],
  [{ method: 'POST' }, 'bad_input'],
  [{ name: 'search_user' }, 'name_taken'],
])('%j is refused, with all that came with it', async (change, code) => {
  const { save, api, drafts } = await start()
  await expect(save(drafts[0], { ...byCode, ...change })).rejects.toMatchObject(problem(code))
  expect(await api('operation.list', {})).toEqual([])
})

test('a tool is offered only on the backend that it came from', async () => {
  const { save, tool, accounts, account, signIn } = await start()
  await save(byCode)
  const hiddenFor = async ({ identity }) =>
    judge(await tool('get_order'), { wants: () => true, rules: [], grants: await accounts.grants(identity) })
      .hidden
  expect(await hiddenFor(account)).toBeNull()
  expect(await hiddenFor(await signIn(await standIn()))).toMatchObject({ code: 'other_backend' })
})

test('a pack’s read is a write until it is reviewed, and no pack undoes a review', async () => {
  const { save, tool, operations, api, db } = await start()
  await save(byCode)
  const packed = await operations.shelf.packed(['get_order', 'search_user'])
  await api('operation.remove', byCode)

  await operations.shelf.add(db, packed)
  const arrived = await tool('get_order')
  expect(arrived).toMatchObject({ source: 'imported', effect: 'write' })
  const revision = await libraryRevision(db)
  await operations.shelf.add(db, packed)
  expect(await libraryRevision(db)).toBe(revision)
  await api('operation.save', { operations: [byCode], replaces: byCode.name })
  await operations.shelf.add(db, packed)
  expect((await tool('get_order')).effect).toBe('read')
  expect((await tool('get_order')).definitionHash).not.toBe(arrived.definitionHash)

  const bring = (change) => operations.shelf.add(db, [{ ...packed[0], operation: { ...byCode, ...change } }])
  await expect(bring({ path: '/crm/wipe/{code}' })).rejects.toMatchObject(problem('name_taken'))
  await expect(bring({ name: 'other', path: '/monitor/online/{code}' })).rejects.toMatchObject(
    problem('stock_path'),
  )
})

test('a change in another process shows at once, and only the tools that it touches are made again', async () => {
  const { save, tool, drafts, another } = await start()
  await save(...drafts.map(asRead))
  const [list, update] = [await tool('list_demo_demo'), await tool('update_demo_demo')]

  const other = await another()
  await other.api('operation.remove', { name: 'get_demo_demo' })
  expect(await tool('get_demo_demo')).toBeUndefined()
  expect(await tool('list_demo_demo')).toBe(list)
  expect((await tool('update_demo_demo')).definitionHash).not.toBe(update.definitionHash)

  await other.api('operation.save', { operations: drafts.slice(-1).map(asRead) })
  expect((await tool('update_demo_demo')).definitionHash).toBe(update.definitionHash)
})

test('a path argument cannot spell a neighbour, whatever that calls the arguments before it', () => {
  const responses = { 200: { content: { '*/*': { schema: { properties: { code: {} } } } } } }
  const parameters = ['shop', 'code'].map((name) => ({ name, in: 'path' }))
  const paths = {
    '/crm/{shop}/{code}': { get: { parameters, responses } },
    '/crm/{shopId}/close': {},
    '/crm/all/list': {},
    '/erp/{shop}/open': {},
  }
  const [{ draft }] = candidatesIn({ paths }, [])
  expect(draft.arguments.map(({ excluded }) => excluded)).toEqual([['all'], ['close']])
})

test('what cannot be imported says why', () => {
  const answer = { 200: { content: { '*/*': { schema: { properties: { code: {} } } } } } }
  const paths = {
    '/crm/export': { post: { responses: { 200: {} } } },
    '/crm/odd': { get: { parameters: 'none' } },
    '/crm/upload': { post: { requestBody: { content: { 'multipart/form-data': {} } }, responses: answer } },
    '/monitor/operlog/clean': { delete: { responses: answer } },
  }
  expect(candidatesIn({ paths }, []).map(({ obstacle }) => obstacle.en)).toEqual(
    [/with a file/, /cannot be used/, /takes a file/, /stock/].map((words) => expect.stringMatching(words)),
  )
})

test('a file stands in for a document that is switched off', async () => {
  const { api, network, server, drafts } = await start()
  const text = await (await fetch(`${server.url}/v3/api-docs`)).text()
  const fromFile = (content) =>
    api('operation.candidates', {
      file: { name: 'api.json', base64: Buffer.from(content).toString('base64') },
    })
  network.intercept = () => Response.json({ code: 404, msg: '请求地址不存在' })
  await expect(api('operation.candidates', {})).rejects.toMatchObject(problem('no_api_document', /springdoc/))
  expect((await fromFile(`\uFEFF${text}`)).map(({ draft }) => draft)).toEqual(drafts)
  await expect(fromFile('openapi: 3.1.0')).rejects.toMatchObject(problem('bad_api_document', /api\.json/))
})
