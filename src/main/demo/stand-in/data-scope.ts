import type { Dept, Post, Role, User } from '../company/company'
import { subtreeIds } from '../company/dept-tree'
import type { Call } from './endpoint'
import { refuse } from './reply'

/** Whether a row of that department, made by that user, is within reach. */
type Scope = (deptId: string | null, createBy?: string) => boolean

function scopeOfRole({ session, tenant }: Call, role: Role): Scope {
  const own = session.deptId === null ? [] : [session.deptId]
  const below = own.flatMap((deptId) => subtreeIds(tenant.depts, deptId))
  const deptIds = { 1: [], 2: role.deptIds, 3: own, 4: below, 5: [], 6: below }[role.dataScope]
  const coversOwnRows = role.dataScope === '5' || role.dataScope === '6'
  return (deptId, createBy) =>
    deptIds.some((id) => id === deptId) || (coversOwnRows && createBy === session.userId)
}

/** A read needs one of the caller's roles to reach the row, and an update needs all of them to. */
export function scopeOf(call: Call, access: 'read' | 'update' = 'read'): Scope {
  const { session, dialect, permission } = call
  const roles = session.roles.filter(
    ({ permissions }) => dialect.generation === 5 || !permission || permissions.includes(permission),
  )
  if (session.isAdmin || roles.some(({ dataScope }) => dataScope === '1')) return () => true
  const scopes = roles.map((role) => scopeOfRole(call, role))
  return (...row) => scopes[access === 'read' ? 'some' : 'every']((scope) => scope(...row))
}

export function visibleDepts(call: Call): Dept[] {
  const inScope = scopeOf(call)
  return call.tenant.depts.filter(({ deptId }) => inScope(deptId))
}

export function visibleRoles(call: Call): Role[] {
  const inScope = scopeOf(call)
  return call.tenant.roles.filter(({ createDept, createBy }) => inScope(createDept, createBy))
}

export function visible<T extends User | Post>(call: Call, rows: T[], access?: 'update'): T[] {
  const inScope = scopeOf(call, access)
  return rows.filter(({ deptId, createBy }) => inScope(deptId, createBy))
}

/** The super administrator skips these checks, even for an id that names nothing. */
function check(call: Call, id: string | undefined, visibleIds: string[], message: string): void {
  if (id !== undefined && !call.session.isSuperAdmin && !visibleIds.includes(id)) refuse(message)
}

export function checkDeptScope(call: Call, id: string | undefined): void {
  const ids = visibleDepts(call).map(({ deptId }) => deptId)
  check(call, id, ids, '没有权限访问部门数据！')
}

export function checkUserScope(call: Call, id: string | undefined): void {
  const ids = visible(call, call.tenant.users).map(({ userId }) => userId)
  check(call, id, ids, '没有权限访问用户数据！')
}

export function checkRoleScope(call: Call, id: string | undefined): void {
  const ids = visibleRoles(call).map(({ roleId }) => roleId)
  check(call, id, ids, '没有权限访问部分角色数据！')
}
