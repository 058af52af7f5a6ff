import type { Call, Endpoint } from '../endpoint'
import { crash, ok, refuse, type Reply } from '../reply'
import { rolesOf } from '../sessions'
import { applyGiven, atMost, column, emailAddress } from '../validation'
import { findUser, profileView, userWithRolesView } from '../views'
import { checkUnique } from './user-writes'

export const profileEndpoints: Endpoint[] = [
  { route: 'GET /system/user/getInfo', handle: getInfo },
  { route: 'GET /system/user/profile', handle: getProfile },
  { route: 'PUT /system/user/profile', write: { title: '个人信息', kind: 'edit' }, handle: updateProfile },
]

function getInfo(call: Call): Reply {
  const { userId, permissions, roles } = call.session
  const user = findUser(call, userId) ?? refuse('没有权限访问用户数据!')
  return ok({ user: userWithRolesView(call, user), permissions, roles: roles.map(({ roleKey }) => roleKey) })
}

function getProfile(call: Call): Reply {
  const user = findUser(call, call.session.userId) ?? crash()
  const posts = call.tenant.posts.filter(({ postId }) => user.postIds.includes(postId))
  return ok({
    user: profileView(call, user),
    roleGroup: rolesOf(call.tenant, user)
      .map(({ roleName }) => roleName)
      .join(','),
    postGroup: posts.map(({ postName }) => postName).join(','),
  })
}

function updateProfile(call: Call): Reply {
  const { body, dialect, session } = call
  const changes = {
    nickName: atMost(30, body.text('nickName'), '用户昵称长度'),
    email: emailAddress(body.text('email')),
    phonenumber: body.text(dialect.phoneField),
    sex: column(1, body.text(dialect.sexField)),
  }
  if (changes.phonenumber !== undefined && !/^1[3-9]\d{9}$/.test(changes.phonenumber))
    refuse('手机号格式不正确')
  checkUnique(call, '修改', { ...changes, userName: session.userName }, session.userId)

  const user = findUser(call, session.userId) ?? refuse('修改个人信息异常，请联系管理员')
  // 5.x erases whichever of these was left out.
  if (dialect.generation === 5) Object.assign(user, { email: null, phonenumber: null, sex: null })
  applyGiven(user, changes)
  return ok()
}
