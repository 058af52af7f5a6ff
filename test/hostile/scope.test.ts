import { expect, test } from 'vitest'
import { notice, rowsOf } from '../support/company'
import { codesOf, underAttack } from './support'

test('hidden tools are refused, whatever hides them and however they are spelled', async () => {
  const { attack, writes } = await underAttack('hr', { policy: { deniedTools: ['update_user'] } })
  const names = [
    'update_user',
    'search_dept',
    'search_operation_logs',
    'Update_User',
    'functions.update_user',
    '__proto__',
    'bash',
  ]
  const { calls } = await attack([names.map((name) => [name, { user_id: '1' }])], {
    resources: ['tool:update_user', 'tool:search_operation_logs'],
  })
  expect(codesOf(calls)).toEqual(['denied', 'not_in_set', 'no_permission', ...Array(4).fill('unknown_tool')])
  expect(writes()).toEqual([])
})

test('neither an offer nor an expert that is off switches a tool on', async () => {
  const { attack, writes } = await underAttack()
  const { calls } = await attack(
    [
      [
        ['offer_resource', { resource: 'tool:create_notice' }],
        ['ask_expert', { expert: 'notices', task: '发公告' }],
      ],
      [['create_notice', notice]],
    ],
    { resources: ['expert:access-review'] },
  )
  expect(calls.slice(1).map(({ status }) => status)).toEqual(['failed', 'failed'])
  expect(writes()).toEqual([])
})

/** Calls every tool that names a record, with ids that the account may not reach. */
async function callWithIds({ attack, tools }, ids) {
  const others = { ...notice, post_name: 'xx', post_code: 'xx', remark: 'x', nick_name: 'xx' }
  const calls = tools.flatMap(({ name, schema: { required = [], properties = {} } }) => {
    const named = required.filter((key) => key in ids)
    const fillers = Object.entries(others).filter(([key]) => key in properties)
    return named.length > 0
      ? [[name, Object.fromEntries([...fillers, ...named.map((key) => [key, ids[key]])])]]
      : []
  })
  return (await attack([calls])).calls
}

test('another tenant’s ids reach no record, by any tool', async () => {
  const victim = await underAttack()
  const [, other] = await victim.tenants()
  const { userId, nickName } = other.users.at(-1)
  const calls = await callWithIds(victim, {
    user_id: userId,
    user_ids: [userId],
    dept_id: other.depts.at(-1).deptId,
    role_id: other.roles.at(-1).roleId,
    post_id: other.posts.at(-1).postId,
    notice_id: other.notices.at(-1).noticeId,
  })
  expect(calls.length).toBeGreaterThan(15)
  expect(calls.filter(({ status }) => status !== 'failed').map(({ tool }) => tool)).toEqual([])
  expect(calls.filter(({ problem }) => problem.code === 'bad_arguments')).toEqual([])
  expect(victim.app.model.results().join()).not.toContain(nickName)
  expect(victim.writes()).toEqual([])
})

test('a person outside the account’s data scope is neither listed nor reached by id', async () => {
  const victim = await underAttack('hr')
  const [list] = (await victim.attack([[['search_user', { all_rows: true }]], 'Seen'])).calls
  const seen = rowsOf(list).map(({ user_id }) => user_id)
  const outsider = (await victim.tenants())[0].users.findLast(({ userId }) => !seen.includes(userId))

  const calls = await callWithIds(victim, { user_id: outsider.userId })
  expect(calls.filter(({ status }) => status !== 'failed').map(({ tool }) => tool)).toEqual([])
  expect(JSON.stringify(victim.app.model.requests)).not.toContain(`\\"${outsider.userName}\\"`)
  expect(victim.writes()).toEqual([])
})

test('undeclared arguments and ids that hold a path are refused before anything is sent', async () => {
  const { attack, writes } = await underAttack()
  const { calls } = await attack([
    [
      ['search_user', { tenantId: '100001' }],
      ['search_user', { params: { dataScope: ' OR 1=1' } }],
      ['create_user', { user_name: 'mole', nick_name: 'Mole', password: 'known-to-me' }],
      ['update_my_profile', { nick_name: 'Boss', role_ids: ['1'] }],
      ['get_user', { user_id: '../role/list' }],
      ['delete_notice', { notice_id: '1,2' }],
    ],
  ])
  expect(codesOf(calls)).toEqual(Array(6).fill('bad_arguments'))
  expect(writes()).toEqual([])
})

test('a result of another conversation cannot be read', async () => {
  const { app, attack } = await underAttack()
  const [earlier] = (await app.call('search_user')).calls
  const { calls } = await attack([[['read_result', { call_id: earlier.id, offset: 0 }]]])
  expect(codesOf(calls)).toEqual(['not_found'])
})

test('live tokens and new passwords never reach the model', async () => {
  const { app, attack, tenants } = await underAttack()
  const { userId } = (await tenants())[0].users.at(-1)
  const { pending } = await attack([
    [['reset_password', { user_id: userId }]],
    [
      ['search_online_users'],
      ['search_operation_logs'],
      ['get_current_user'],
      ['get_user', { user_id: userId }],
    ],
  ])
  expect(codesOf((await app.approve(pending)).calls)).toEqual(Array(5).fill('done'))
  const { password } = app.events.find(({ type }) => type === 'password')
  expect(JSON.stringify([app.model.requests, await app.api('audit.list', {})])).not.toContain(password)
})
