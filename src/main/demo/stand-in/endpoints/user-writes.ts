import type { User } from '../../company/company'
import { nextId, superAdminId, superAdminRoleId } from '../../company/ids'
import { hashPassword } from '../../company/password'
import { checkDeptScope, checkUserScope, visible, visibleRoles } from '../data-scope'
import { type Call, createdNow, type Endpoint } from '../endpoint'
import { same } from '../lists'
import { nothingChanged, ok, refuse, type Reply } from '../reply'
import { applyGiven, column, emailAddress, requiredText } from '../validation'
import { findUser } from '../views'

const title = '用户管理'
const edit = { permission: 'system:user:edit', write: { title, kind: 'edit' } } as const

export const userWriteEndpoints: Endpoint[] = [
  {
    route: 'POST /system/user',
    permission: 'system:user:add',
    write: { title, kind: 'add' },
    handle: addUser,
  },
  { ...edit, route: 'PUT /system/user', handle: editUser },
  { ...edit, route: 'PUT /system/user/changeStatus', handle: changeStatus },
  {
    ...edit,
    route: 'PUT /system/user/resetPwd',
    permission: 'system:user:resetPwd',
    encrypted: true,
    handle: resetPassword,
  },
  { ...edit, route: 'PUT /system/user/authRole', write: { title, kind: 'grant' }, handle: replaceRoles },
  {
    route: 'DELETE /system/user/:userIds',
    permission: 'system:user:remove',
    write: { title, kind: 'remove' },
    handle: removeUsers,
  },
]

type Given = Pick<User, 'userName'> & Partial<User>

function readUser({ body, dialect }: Call): Given {
  if (body.ids('roleIds')?.length === 0) refuse('用户角色不能为空')
  return {
    userName: requiredText(30, body.text('userName'), '用户账号'),
    nickName: requiredText(30, body.text('nickName'), '用户昵称'),
    deptId: body.id('deptId'),
    email: emailAddress(body.text('email')),
    phonenumber: column(11, body.text(dialect.phoneField)),
    sex: column(1, body.text(dialect.sexField)),
    status: column(1, body.text('status')),
    remark: column(500, body.text('remark')),
  }
}

export function checkUnique({ tenant }: Call, verb: string, given: Given, ownId?: string): void {
  const labels = [
    ['userName', '登录账号'],
    ['phonenumber', '手机号码'],
    ['email', '邮箱账号'],
  ] as const
  for (const [field, label] of labels) {
    const value = given[field]
    if (value && tenant.users.some((user) => user.userId !== ownId && same(user[field], value))) {
      refuse(`${verb}用户'${given.userName}'失败，${label}已存在`)
    }
  }
}

function checkMayChange(call: Call, id: string | undefined): void {
  if (id === superAdminId) refuse('不允许操作超级管理员用户')
  checkUserScope(call, id)
}

function updatableUser(call: Call, id: string | undefined): User | undefined {
  return visible(call, call.tenant.users, 'update').find(({ userId }) => userId === id)
}

/** An empty list changes nothing, so neither roles nor posts can be emptied. */
function assignRoles(call: Call, user: User, given: string[] = []): void {
  if (!given.length) return
  const ids = given.filter((id) => id !== superAdminRoleId || user.userId === superAdminId)
  if (!ids.length) refuse('不允许为普通用户分配超级管理员角色，请至少选择一个其他角色')
  const allowed = visibleRoles(call).filter(({ roleId }) => ids.includes(roleId))
  if (allowed.length !== ids.length) refuse('没有权限访问角色的数据')
  user.roleIds = ids
}

function assignPosts(call: Call, user: User, ids: string[] = []): void {
  if (!ids.length) return
  const allowed = visible(call, call.tenant.posts).filter(({ postId }) => ids.includes(postId))
  if (allowed.length !== ids.length) refuse('没有权限访问岗位的数据')
  user.postIds = ids
}

function save(call: Call, user: User, given: Given): Reply {
  assignRoles(call, user, call.body.ids('roleIds'))
  assignPosts(call, user, call.body.ids('postIds'))
  applyGiven(user, given)
  return ok()
}

function addUser(call: Call): Reply {
  const { tenant, body } = call
  const given = readUser(call)
  checkDeptScope(call, body.id('deptId'))
  checkUnique(call, '新增', given)
  if (tenant.seats !== null && tenant.users.length >= tenant.seats)
    refuse('当前租户下用户名额不足，请联系管理员')
  const userId = nextId(call.company)
  const password = body.text('password')
  const user: User = {
    ...createdNow(call),
    userId,
    deptId: null,
    userName: '',
    nickName: '',
    email: '',
    phonenumber: '',
    sex: '0',
    status: '0',
    passwordHash: password === undefined ? null : hashPassword(userId, password),
    loginIp: '',
    loginDate: null,
    remark: null,
    roleIds: [],
    postIds: [],
  }
  tenant.users.push(user)
  return save(call, user, given)
}

function editUser(call: Call): Reply {
  const given = readUser(call)
  const id = call.body.id('userId')
  checkMayChange(call, id)
  checkDeptScope(call, call.body.id('deptId'))
  checkUnique(call, '修改', given, id)
  const user = updatableUser(call, id) ?? refuse(`修改用户${given.userName}信息失败`)
  // The real server stores a password sent here unhashed, after which none matches.
  if (call.body.text('password')) user.passwordHash = null
  return save(call, user, given)
}

function userNamedInBody(call: Call): User {
  const id = call.body.id('userId')
  checkMayChange(call, id)
  return updatableUser(call, id) ?? nothingChanged()
}

function changeStatus(call: Call): Reply {
  userNamedInBody(call).status = column(1, call.body.text('status')) ?? null
  return ok()
}

function resetPassword(call: Call): Reply {
  const user = userNamedInBody(call)
  user.passwordHash = hashPassword(user.userId, call.body.text('password') ?? '')
  return ok()
}

function replaceRoles(call: Call): Reply {
  const id = call.query.id('userId')
  checkUserScope(call, id)
  const user = findUser(call, id)
  if (user) assignRoles(call, user, call.query.ids('roleIds'))
  return ok()
}

function removeUsers(call: Call): Reply {
  const { tenant } = call
  const ids = call.query.ids('userIds') ?? []
  if (ids.includes(call.session.userId)) refuse('当前用户不能删除')
  for (const id of ids) checkMayChange(call, id)
  if (!ids.some((id) => findUser(call, id))) refuse('删除用户失败!')
  tenant.users = tenant.users.filter(({ userId }) => !ids.includes(userId))
  return ok()
}
