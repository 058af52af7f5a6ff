import { format, resolveConfig } from 'prettier'
import { expect, it } from 'vitest'
import { builtInTools } from '@main/backend/tools'
import { toolReference } from '../../../../scripts/tool-reference'
import { startApp } from '../../../support/app'
import { notice, startWithBackend } from '../../../support/company'

const tools = builtInTools(() => Promise.reject(new Error('No tool runs here.')))

/** Scripts depend on these. A star marks a required argument. */
const publicNames = {
  get_current_time: '',
  get_current_user: '',
  get_current_dept: '',
  get_current_permissions: '',
  search_dept: 'keyword status',
  get_dept: 'dept_id*',
  create_dept: 'dept_name* parent_id* order_num leader phone email dept_category status',
  update_dept: 'dept_id* dept_name parent_id order_num leader phone email dept_category status',
  delete_dept: 'dept_id*',
  search_user: 'keyword dept_id status',
  get_user: 'user_id*',
  create_user: 'user_name* nick_name* dept_id phone email gender status role_ids post_ids remark',
  update_user: 'user_id* user_name nick_name dept_id phone email gender status role_ids post_ids remark',
  delete_user: 'user_id*',
  search_notice: 'keyword notice_type status',
  get_notice: 'notice_id*',
  create_notice: 'notice_title* notice_content* notice_type status',
  update_notice: 'notice_id* notice_title notice_content notice_type status',
  delete_notice: 'notice_id*',
  search_roles: 'keyword status',
  get_role: 'role_id*',
  get_role_permissions: 'role_id*',
  search_menus: 'keyword perms status',
  get_menu: 'menu_id*',
}

it.for(Object.entries(publicNames))('%s has its public arguments', ([name, signature]) => {
  const { properties, required = [] } = tools.find((tool) => tool.name === name).schema
  expect(Object.keys(properties)).toEqual(expect.arrayContaining(signature.match(/\w+/g) ?? []))
  expect(required).toEqual(signature.match(/\w+(?=\*)/g) ?? [])
})

it('gives every tool what forms, search and models need', () => {
  const lacking = (isFine) => tools.filter((tool) => !isFine(tool)).map(({ name }) => name)
  const everyArgument = (isFine) => lacking(({ schema }) => Object.entries(schema.properties).every(isFine))

  expect(new Set(tools.map(({ name }) => name)).size).toBe(tools.length)
  expect(lacking(({ keywords }) => /\p{Script=Han}.*[a-z]/u.test(keywords))).toEqual([])
  expect(
    lacking(({ schema, description }) => !schema.properties.from || description.includes('ISO 8601')),
  ).toEqual([])
  expect(lacking(({ effect, cache }) => effect !== 'write' || cache.topics.length > 0)).toEqual([])
  expect(everyArgument(([name]) => !name.includes('password'))).toEqual([])
  expect(everyArgument(([, property]) => property.type && property['x-label'])).toEqual([])
  expect(everyArgument(([, property]) => property['x-choices']?.length === property.enum?.length)).toEqual([])
})

it('tells the time with no sign-in, and in the backend’s zone with one', async () => {
  const timeIn = async (app) => JSON.parse((await app.call('get_current_time')).answer)
  expect(await timeIn(await startApp({ demo: false }))).toHaveProperty(
    'time_zone',
    Intl.DateTimeFormat().resolvedOptions().timeZone,
  )
  const { now } = await timeIn(await startApp())
  expect(now).toMatch(/\+08:00$/)
  expect(Math.abs(Date.parse(now) - Date.now())).toBeLessThan(600_000)
})

it('holds a read back until the write before it in the same step has run', async () => {
  const app = await startApp()
  app.model.queue({
    calls: [
      ['create_notice', notice],
      ['search_notice', { keyword: notice.notice_title }],
    ],
  })
  const { pending } = await app.ask('发公告，再查一下', {
    resources: ['tool:create_notice', 'tool:search_notice'],
  })
  await app.approve(pending)
  expect(JSON.parse(app.model.results()[1]).rows).toContainEqual(
    expect.objectContaining({ notice_title: notice.notice_title }),
  )
})

it('puts fifty new accounts into one review, with no approval overtaken by the others', async () => {
  const app = await startApp()
  const { dept_id } = JSON.parse((await app.call('get_current_dept')).answer)
  const people = Array.from({ length: 50 }, (_, at) => ({
    user_name: `new${at}`,
    nick_name: `新人${at}`,
    dept_id,
  }))
  app.model.queue({ calls: people.map((person) => ['create_user', person]) })
  const { pending } = await app.ask('入职', { resources: ['tool:create_user'] })
  expect(pending).toHaveLength(50)
  const { rows } = await app.approve(pending)
  expect(rows.map(({ call }) => call.readBack)).toEqual(people.map(() => 'matches'))
  const passwords = app.events.filter(({ type }) => type === 'password').map(({ password }) => password)
  expect(new Set(passwords).size).toBe(50)
})

const timingOut =
  (fate) =>
  async ({ method }, forward) => {
    if (method === 'GET') return forward()
    if (fate === 'arrived') await forward()
    return new Response('Gateway Time-out', { status: 504 })
  }

it.for([
  ['arrived', { status: 'done', readBack: 'matches', undo: { tool: 'delete_user' } }],
  ['was lost', { status: 'unknown', readBack: 'differs', undo: null }],
])('checks an unknown outcome from the arguments alone, when the write %s', async ([fate, expected]) => {
  const { app, wire } = await startWithBackend()
  const { pending } = await app.call('create_user', { user_name: 'linxia', nick_name: '林夏' })
  wire.intercept = timingOut(fate)
  const [{ call }] = (await app.approve(pending)).rows
  expect(call.status).toBe('unknown')
  expect(await app.api('approval.check', { id: call.id })).toMatchObject(expected)
})

it.for([
  ['arrived', { status: 'done', readBack: 'matches' }],
  ['was lost', { status: 'unknown', readBack: 'differs', undo: null }],
])('does not take an identical earlier notice for one that %s', async ([fate, expected]) => {
  const { app, wire, server } = await startWithBackend()
  const [earlier] = (await app.approve((await app.call('create_notice', notice)).pending)).calls
  // The backend refuses a request that one token repeats at once.
  await app.signIn(server)
  const { pending } = await app.call('create_notice', notice)
  wire.intercept = timingOut(fate)
  const [{ call }] = (await app.approve(pending)).rows
  const checked = await app.api('approval.check', { id: call.id })
  expect(checked).toMatchObject(expected)
  expect(checked.undo).not.toEqual(earlier.undo)
})

it.for([
  ['reset_password', { user_id: '3' }],
  ['unlock_user', { user_name: 'hr' }],
])('says on the card of %s that it cannot be read back', async ([tool, args]) => {
  const { app } = await startWithBackend()
  const [{ approval }] = (await app.call(tool, args)).pending
  expect(approval.preview.effects.map(({ en }) => en).join()).toContain('cannot be read back')
})

it('keeps docs/tools.md current', async () => {
  const text = await format(toolReference(), {
    ...(await resolveConfig('docs/tools.md')),
    parser: 'markdown',
  })
  await expect(text).toMatchFileSnapshot('../../../../docs/tools.md')
})
