import type { User } from '../../company/company'
import { checkRoleScope, visibleRoles } from '../data-scope'
import type { Call, Endpoint } from '../endpoint'
import { equals, inRange, like, page } from '../lists'
import { crash, nothingChanged, ok, refuse, type Reply } from '../reply'
import { roleView, userView, type View } from '../views'
import { matchingUsers } from './users'

const grant = { permission: 'system:role:edit', write: { title: '角色管理', kind: 'grant' } } as const

export const roleEndpoints: Endpoint[] = [
  { route: 'GET /system/role/list', permission: 'system:role:list', handle: listRoles },
  { route: 'GET /system/role/:roleId', permission: 'system:role:query', handle: getRole },
  { route: 'GET /system/role/authUser/allocatedList', permission: 'system:role:list', handle: listMembers },
  { ...grant, route: 'PUT /system/role/authUser/selectAll', handle: addMembers },
  { ...grant, route: 'PUT /system/role/authUser/cancelAll', handle: removeMembers },
]

function listRoles(call: Call): Reply {
  const { query } = call
  const roles = visibleRoles(call).filter(
    (role) =>
      equals(role.roleId, query.id('roleId')) &&
      like(role.roleName, query.text('roleName')) &&
      like(role.roleKey, query.text('roleKey')) &&
      equals(role.status, query.text('status')) &&
      inRange(role.createTime, query),
  )
  return page(call, roles, roleView)
}

function getRole(call: Call): Reply {
  const id = call.query.id('roleId')
  checkRoleScope(call, id)
  const role = call.tenant.roles.find(({ roleId }) => roleId === id)
  return ok(role && roleView(call, role))
}

/** 5.x reads only some of a user's columns. */
function memberView(call: Call, user: User): View {
  if (call.dialect.generation === 6) return userView(call, user)
  const unread = {
    userType: null,
    sex: null,
    loginIp: null,
    loginDate: null,
    remark: null,
  }
  return { ...userView(call, user), ...unread, tenantId: null }
}

function listMembers(call: Call): Reply {
  const roleId = call.query.id('roleId')
  const members = matchingUsers(call).filter(({ roleIds }) => !roleId || roleIds.includes(roleId))
  return page(call, members, memberView)
}

/** Reads whose membership changes, and signs them out once it has. Their data scope is not checked. */
function readMembership(call: Call): { roleId: string; users: User[] } {
  const userIds = call.query.ids('userIds') ?? crash()
  if (userIds.includes(call.session.userId)) refuse('不允许修改当前用户角色!')
  const users = call.tenant.users.filter(({ userId }) => userIds.includes(userId))
  call.afterwards(() =>
    call.state.sessions.end((session) => users.some(({ userId }) => userId === session.userId)),
  )
  return { roleId: call.query.id('roleId') ?? crash(), users }
}

function addMembers(call: Call): Reply {
  checkRoleScope(call, call.query.id('roleId'))
  const { roleId, users } = readMembership(call)
  for (const user of users) {
    if (user.roleIds.includes(roleId)) crash()
    user.roleIds.push(roleId)
  }
  return ok()
}

function removeMembers(call: Call): Reply {
  const { roleId, users } = readMembership(call)
  if (!users.some(({ roleIds }) => roleIds.includes(roleId))) nothingChanged()
  for (const user of users) user.roleIds = user.roleIds.filter((id) => id !== roleId)
  return ok()
}
