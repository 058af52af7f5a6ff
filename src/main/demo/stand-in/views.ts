import type { Post, Role, User } from '../company/company'
import { superAdminRoleId } from '../company/ids'
import type { Call } from './endpoint'
import { holds, rolesOf } from './sessions'

/** A record as it goes over the wire. This file has those that several subjects' endpoints send. */
export type View = Record<string, unknown>

export function findUser({ tenant }: Call, id: string | undefined): User | undefined {
  return tenant.users.find(({ userId }) => userId === id)
}

export function deptNameOf({ tenant }: Call, id: string | null): string | null {
  return tenant.depts.find(({ deptId }) => deptId === id)?.deptName ?? null
}

/** The only view of a person that is never masked. */
export function profileView(call: Call, user: User): View {
  const { dialect } = call
  return {
    userId: dialect.id('user', user.userId),
    ...dialect.tenantField(call.tenant.tenantId),
    deptId: dialect.id('dept', user.deptId),
    userName: user.userName,
    nickName: user.nickName,
    userType: 'sys_user',
    email: user.email,
    [dialect.phoneField]: user.phonenumber,
    [dialect.sexField]: user.sex,
    avatar: null,
    ...(dialect.generation === 6 && { avatarUrl: null }),
    loginIp: user.loginIp,
    loginDate: user.loginDate,
    deptName: deptNameOf(call, user.deptId),
  }
}

export function userView(call: Call, user: User): View {
  const { session, dialect } = call
  const isMasked = !session.isAdmin && !holds(session, 'system:user:edit')
  return {
    ...profileView(call, user),
    ...(isMasked && {
      email: user.email?.replace(/(?<=.).(?=.*@)/g, '*') ?? null,
      [dialect.phoneField]: user.phonenumber?.replace(/(?<=.{3}).(?=.{4})/g, '*') ?? null,
    }),
    status: user.status,
    remark: user.remark,
    createTime: user.createTime,
    ...(dialect.generation === 6 && { updateTime: null }),
    roles: null,
    roleIds: null,
    postIds: null,
    roleId: null,
  }
}

export function userWithRolesView(call: Call, user: User): View {
  const unread = { menuCheckStrictly: null, deptCheckStrictly: null, remark: null, createTime: null }
  const roles = rolesOf(call.tenant, user).map((role) => ({ ...roleView(call, role), ...unread }))
  return { ...userView(call, user), roles }
}

export function roleView({ dialect }: Call, role: Role): View {
  const { roleName, roleKey, roleSort, dataScope, status, remark, createTime } = role
  return {
    roleId: dialect.id('role', role.roleId),
    roleName,
    roleKey,
    roleSort,
    dataScope,
    menuCheckStrictly: true,
    deptCheckStrictly: true,
    status,
    remark,
    createTime,
    flag: false,
    superAdmin: role.roleId === superAdminRoleId,
  }
}

export function postView(call: Call, { createBy: _unsent, ...post }: Post): View {
  return { ...post, deptId: call.dialect.id('dept', post.deptId), deptName: deptNameOf(call, post.deptId) }
}
