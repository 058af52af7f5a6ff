import { expect, it } from 'vitest'
import { demoAccounts } from '@main/demo/company/accounts'
import { reads, unknownId } from '../../../contract/support/contract'
import { idsOf, openDesk } from './support'

const seedAccounts = [
  { userName: 'admin', password: 'admin123' },
  { userName: 'test', password: '666666' },
  { userName: 'test1', password: '666666' },
]
const { DESKHAND_CONTRACT_URL: realUrl, DESKHAND_CONTRACT_DISPOSABLE: disposable } = process.env
// Failed sign-ins lock accounts, so the stock passwords are not tried on a server that is in use.
const accounts = realUrl ? seedAccounts : demoAccounts.slice(0, 3)
const skip = Boolean(realUrl) && disposable !== '1'

/** A tool, its column, and the endpoint and field that give the same. */
const lists = (loginLog) => [
  ['search_dept', 'dept_id', '/system/dept/list', 'deptId'],
  ['search_user', 'user_id', '/system/user/list', 'userId'],
  ['search_notice', 'notice_id', '/system/notice/list', 'noticeId'],
  ['search_roles', 'role_id', '/system/role/list', 'roleId'],
  ['search_menus', 'menu_id', '/system/menu/list', 'menuId'],
  ['search_posts', 'post_id', '/system/post/list', 'postId'],
  ['search_dicts', 'dict_id', '/system/dict/type/optionselect', 'dictId'],
  [
    'get_dict',
    'value',
    '/system/dict/data/type/sys_notice_type',
    'dictValue',
    { dict_type: 'sys_notice_type' },
  ],
  ['search_operation_logs', 'log_id', '/monitor/operlog/list', 'operId'],
  ['search_login_logs', 'log_id', `${loginLog}/list`, 'infoId'],
  ['search_online_users', 'user_name', '/monitor/online/list', 'userName'],
  ['search_todos', 'task_id', '/workflow/task/pageByTaskWait', 'id'],
  ['search_handled_tasks', 'business_id', '/workflow/task/pageByTaskFinish', 'businessId'],
  ['search_copied_tasks', 'business_id', '/workflow/task/pageByTaskCopy', 'businessId'],
  ['search_my_requests', 'business_id', '/workflow/instance/pageByCurrent', 'businessId'],
]

const details = [
  ['get_dept', 'dept'],
  ['get_user', 'user'],
  ['get_notice', 'notice'],
  ['get_role', 'role'],
  ['get_menu', 'menu'],
  ['get_post', 'post'],
]

const rowsIn = (reply) => reply.rows ?? reply.data?.rows ?? reply.data?.list ?? reply.data

/** Each account makes well over a hundred requests. */
const patience = { timeout: 300_000, retry: realUrl ? 2 : 0 }

reads('each read tool gives the rows that the API gives the account', (on) => {
  it.skipIf(skip).for(accounts)('$userName', patience, async ({ userName, password }) => {
    const wire = await on.anonymous.signIn(userName, password)
    const desk = await openDesk(on.admin.server, userName, password)
    const outcome = async (tool, args) => (await desk.app.call(tool, args)).calls[0]

    async function expectSame(tool, column, path, field, args = {}) {
      const direct = await wire.get(path)
      const { result, problem } = await outcome(tool, { ...args, all_rows: true })
      const given = problem?.code ?? idsOf(result.blocks.at(-1).rows, column)
      expect(given, `${tool} and ${path}`).toEqual(
        direct.code === 403 ? 'no_permission' : idsOf(rowsIn(direct), field),
      )
    }
    for (const list of lists(wire.loginLog)) await expectSame(...list)

    const everyones = async (subject) => rowsIn(await on.admin.get(`/system/${subject}/list`))
    for (const [tool, subject] of details) {
      const ids = (await everyones(subject)).map((row) => String(row[`${subject}Id`]))
      for (const id of [...ids.slice(0, 10), ...ids.slice(10).slice(-2), unknownId]) {
        const { code, data } = await wire.get(`/system/${subject}/${id}`)
        const { result } = await outcome(tool, { [`${subject}_id`]: id })
        const given = result ? JSON.parse(result.text)[`${subject}_id`] : null
        // The API gives any post by its id. The tool keeps to the data scope, as the list does.
        const inScope =
          subject !== 'post' ||
          idsOf(rowsIn(await wire.get('/system/post/list')) ?? [], 'postId').includes(id)
        expect(given, `${tool} ${id}`).toBe(code === 200 && data && inScope ? id : null)
      }
    }

    const ownRoles = await wire.get('/system/role/list')
    for (const { roleId } of ownRoles.code === 200 ? rowsIn(ownRoles) : []) {
      const path = `/system/role/authUser/allocatedList?roleId=${roleId}`
      await expectSame('search_role_members', 'user_id', path, 'userId', { role_id: roleId })
    }
    for (const { id, businessId } of (await wire.rows('/workflow/task/pageByTaskWait')).slice(0, 2)) {
      expect((await desk.read('get_task', { task_id: id })).data.business_id).toBe(businessId)
      const path = `/workflow/instance/flowHisTaskList/${businessId}`
      await expectSame('get_request_history', 'step', path, 'nodeName', { business_id: businessId })
    }
    for (const [tool, path] of [
      ['count_users', '/system/user/list'],
      ['count_operation_logs', '/monitor/operlog/list'],
      ['count_login_logs', `${wire.loginLog}/list`],
    ]) {
      const direct = await wire.get(path)
      const { result } = await outcome(tool, { group_by: 'status' })
      expect(result && JSON.parse(result.text).counted, `${tool} and ${path}`).toBe(
        direct.code === 200 ? rowsIn(direct).length : null,
      )
    }

    const { user, permissions } = await wire.data('/system/user/getInfo')
    expect((await desk.read('get_current_user')).data.user_id).toBe(String(user.userId))
    expect((await desk.read('get_current_dept')).data.dept_id).toBe(String(user.deptId))
    expect((await desk.read('get_current_permissions')).data.permissions).toHaveLength(permissions.length)
  })
})
