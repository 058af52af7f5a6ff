import type { User } from '../../company/company'
import { superAdminId, superAdminRoleId } from '../../company/ids'
import { checkUserScope, visible, visibleRoles } from '../data-scope'
import type { Call, Endpoint } from '../endpoint'
import { among, equals, inRange, like, page } from '../lists'
import { crash, ok, type Reply } from '../reply'
import { findUser, postView, roleView, userView, userWithRolesView, type View } from '../views'
import { branchFilter } from './depts'

export const userEndpoints: Endpoint[] = [
  { route: 'GET /system/user/list', permission: 'system:user:list', handle: listUsers },
  { route: 'GET /system/user/', permission: 'system:user:query', handle: getNewUserChoices },
  { route: 'GET /system/user/:userId', permission: 'system:user:query', handle: getUser },
]

/** The users in the caller's scope that pass the filters which every list of users has. */
export function matchingUsers(call: Call): User[] {
  const { query, dialect } = call
  return visible(call, call.tenant.users).filter(
    (user) =>
      like(user.userName, query.text('userName')) &&
      like(user.phonenumber, query.text(dialect.phoneField)) &&
      equals(user.status, query.text('status')),
  )
}

function listUsers(call: Call): Reply {
  const { query } = call
  const branch = branchFilter(call, 'deptId')
  const userIds = query.text('userIds') ? query.ids('userIds') : undefined
  const users = matchingUsers(call).filter(
    (user) =>
      like(user.nickName, query.text('nickName')) &&
      equals(user.userId, query.id('userId')) &&
      among(user.userId, userIds) &&
      among(user.deptId, branch) &&
      inRange(user.createTime, query),
  )
  return page(call, users, userView)
}

function rolesOnOffer(call: Call, userId?: string): View[] {
  return visibleRoles(call)
    .filter(
      ({ roleId, status }) => status === '0' && (roleId !== superAdminRoleId || userId === superAdminId),
    )
    .map((role) => roleView(call, role))
}

function getNewUserChoices(call: Call): Reply {
  return ok({ user: null, roleIds: null, roles: rolesOnOffer(call), postIds: null, posts: null })
}

/** `roles` and `posts` are the choices on offer. The user's own are `roleIds` and `postIds`. */
function getUser(call: Call): Reply {
  const id = call.query.id('userId')
  checkUserScope(call, id)
  const user = findUser(call, id) ?? crash()
  const posts = visible(call, call.tenant.posts).filter(({ deptId }) => deptId === user.deptId)
  return ok({
    user: userWithRolesView(call, user),
    roleIds: user.roleIds.map((roleId) => call.dialect.id('role', roleId)),
    roles: rolesOnOffer(call, id),
    postIds: user.deptId === null ? null : user.postIds,
    posts: user.deptId === null ? null : posts.map((post) => postView(call, post)),
  })
}
