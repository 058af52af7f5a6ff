import { describe, expect, it, onTestFinished } from 'vitest'
import { seedCompany } from '@main/demo/company/seed'
import { startStandIn } from '@main/demo/stand-in/server'
import { memoryStorage } from '../../../support/memory-storage'
import { effectsOf, openDesk, shownBy } from './support'

describe.for([5, 6] as const)('on the %i.x stand-in', (generation) => {
  /** The demo company, whose HR manager sees all data and holds these permissions and no others. */
  async function holding(...permissions) {
    const company = seedCompany({ people: 30 })
    const [tenant] = company.tenants
    const role = tenant.roles.find(({ roleKey }) => roleKey === 'hr')
    role.dataScope = '1'
    role.menuIds = company.menus
      .filter(({ perms }) => permissions.includes(perms))
      .map(({ menuId }) => menuId)
    const storage = memoryStorage(company)
    const server = await startStandIn({ storage, generation })
    onTestFinished(server.close)
    const admin = await openDesk(server)
    const first = async (tool, args) => (await admin.read(tool, args)).data.rows[0]
    const now = async () => (await storage.read()).tenants[0]
    return { desk: await openDesk(server, 'hr', 'hr123456'), admin, first, now, company, storage }
  }

  it('creates each kind of record with the permission to add alone', async () => {
    const { desk, first, now } = await holding(
      ...['notice', 'dept', 'user', 'post'].map((noun) => `system:${noun}:add`),
    )
    const { dept_id } = await first('search_dept')
    const made = [
      await desk.change('create_notice', { notice_title: '窄权限', notice_content: '正文' }),
      await desk.change('create_dept', { dept_name: '窄权限', parent_id: dept_id }),
      await desk.change('create_user', { user_name: 'narrow', nick_name: '窄权限', dept_id }),
      await desk.change('create_post', { post_name: '窄权限', post_code: 'narrow', dept_id }),
    ]
    const { notices, depts, users, posts } = await now()
    for (const rows of [notices, depts, users, posts]) expect(JSON.stringify(rows)).toContain('窄权限')
    for (const call of made) {
      expect(call).toMatchObject({ readBack: null, undo: null })
      expect(effectsOf(call.preview)).toContain('cannot be undone')
    }
  })

  it.for(['list', 'query'])('edits each kind of record when it can read them by %s alone', async (read) => {
    const nouns = ['notice', 'dept', 'user', 'post']
    const { desk, first } = await holding(
      ...nouns.flatMap((noun) => [`system:${noun}:edit`, `system:${noun}:${read}`]),
    )
    const made = [
      await desk.change('update_notice', {
        notice_id: (await first('search_notice')).notice_id,
        notice_title: '改',
      }),
      await desk.change('update_dept', {
        dept_id: (await first('search_dept', { keyword: '研发' })).dept_id,
        dept_name: '改',
      }),
      await desk.change('update_user', {
        user_id: (await first('search_user', { keyword: 'clerk' })).user_id,
        remark: '改',
      }),
      await desk.change('update_post', { post_id: (await first('search_posts')).post_id, post_name: '改' }),
    ]
    expect(made.map(({ readBack }) => readBack)).toEqual(['matches', 'matches', 'matches', 'matches'])
  })

  it.for([
    ['search_user', 'system:user:list'],
    ['count_users', 'system:user:list'],
    ['search_dept', 'system:dept:list'],
    ['search_posts', 'system:post:list'],
    ['search_roles', 'system:role:list'],
  ])('%s needs only %s', async ([tool, permission]) => {
    const { desk, admin } = await holding(permission)
    expect((await desk.read(tool)).data.total).toBe((await admin.read(tool)).data.total)
  })

  it('names the permission that is missing when it cannot show the record', async () => {
    const { desk, first } = await holding('system:notice:remove')
    const { notice_id } = await first('search_notice')
    expect(await desk.refusal('delete_notice', { notice_id })).toContain(
      'system:notice:query or system:notice:list',
    )
  })

  it('takes a masked phone number as a match when it reads a new account back', async () => {
    const { desk } = await holding('system:user:add', 'system:user:list')
    const contact = { phone: '19900001234', email: 'narrow@example.com' }
    const made = await desk.change('create_user', { user_name: 'narrow', nick_name: '窄', ...contact })
    expect(made).toMatchObject({ readBack: 'matches', data: { phone: '199****1234' } })
  })

  it('grants a role with role permissions alone', async () => {
    const { desk, first } = await holding('system:role:edit', 'system:role:list')
    const { role_id } = await first('search_roles', { keyword: 'finance' })
    const { user_id } = await first('search_user', { keyword: 'clerk' })
    expect((await desk.change('grant_role', { role_id, user_ids: [user_id] })).readBack).toBe('matches')
  })

  it('says that it cannot show a form that the account may not read', async () => {
    const { desk, admin, first } = await holding()
    await admin.change('approve_task', { task_id: (await first('search_todos')).task_id })
    const [{ task_id }] = (await desk.read('search_todos')).data.rows
    const approved = await desk.change('approve_task', { task_id })
    expect(effectsOf(approved.preview)).toContain('form cannot be shown')
    expect(shownBy(approved.preview)).not.toHaveProperty('Reason')
    expect(approved.readBack).toBe('matches')
  })

  it.runIf(generation === 5)('refuses another tenant’s ids, even for the super administrator', async () => {
    const { admin, first, company } = await holding()
    const { users, depts, posts, notices, roles } = company.tenants[1]
    const { user_id } = await first('search_user', { keyword: 'clerk' })
    const { role_id } = await first('search_roles', { keyword: 'finance' })
    for (const [tool, args] of [
      ['delete_user', { user_id: users[1].userId }],
      ['reset_password', { user_id: users[1].userId }],
      ['update_user', { user_id, dept_id: depts[0].deptId }],
      ['update_user', { user_id, post_ids: [posts[0].postId] }],
      ['create_dept', { dept_name: 'x', parent_id: depts[0].deptId }],
      ['delete_post', { post_id: posts[0].postId }],
      ['delete_notice', { notice_id: notices[0].noticeId }],
      ['grant_role', { role_id, user_ids: [users[1].userId] }],
      ['grant_role', { role_id: roles[0].roleId, user_ids: [user_id] }],
    ]) {
      expect(await admin.refusal(tool, args)).toMatch(/^no_such_record/)
    }
  })

  it('keeps tokens and SQL out of the operation log', async () => {
    const { admin, storage } = await holding()
    await storage.update(({ tenants: [tenant] }) => {
      const errorMsg = "\n### Error updating database.  Cause: Duplicate entry '13800001111'\n### SQL: INSERT"
      tenant.operationLogs = [{ ...tenant.operationLogs[0], operUrl: '/monitor/online/live-token', errorMsg }]
    })
    const { data, result } = await admin.read('search_operation_logs')
    expect(data.rows[0].error).toBe('Error updating database.')
    expect(JSON.stringify(result)).not.toMatch(/live-token|13800001111/)
  })
})
