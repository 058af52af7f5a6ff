import { phrase, verbatim, type Phrase } from '@shared/phrase'
import type { Preview } from '@shared/result'
import type { Declaration } from '@main/tools/define-tool'
import type { Backend } from '../../backend'
import { withDeptPaths } from '../depts/dept'
import { ids, labels } from '../kit/arguments'
import { backendWrite, type BackendTool } from '../kit/declare'
import { holds } from '../kit/lookup'
import { cannotRead, nothingToChange } from '../kit/refusals'
import { briefUsers, fullName, memberList, users, type User } from '../users/user'
import { refuseSelf } from '../users/user-details'
import { refuseSuperAdminRole, roleId, roles } from './role'

/** Up to this many people, a request for each is quicker than listing a role that everyone holds. */
const few = 10

async function holdersAmong(
  backend: Backend,
  roleId: string,
  userIds: readonly string[],
): Promise<Set<string>> {
  const [byRole, byUser] = ['system:role:list', 'system:user:query']
  if (holds(backend, byUser) && (userIds.length <= few || !holds(backend, byRole))) {
    const people = await users.getAll(backend, userIds)
    return new Set(people.filter(({ roleIds }) => roleIds?.includes(roleId)).map(({ userId }) => userId))
  }
  if (!holds(backend, byRole)) throw cannotRead(phrase('角色', 'role'), [byRole, byUser])
  const members = await backend.readAll<User>(memberList, { roleId })
  return new Set(members.map(({ userId }) => userId).filter((id) => userIds.includes(id)))
}

function signsOut(people: readonly User[]): Phrase {
  const names = people.map(fullName).join(', ')
  const whom = people.length === 1 ? 'this person' : `these ${people.length} people`
  return phrase(`这 ${people.length} 人会被立即退出登录：${names}。`, `Signs ${whom} out at once: ${names}.`)
}

/** One person is the card's subject, so that a batch has a row for each. Several are listed under the role. */
function previewMembership(people: readonly User[], roleName: string, grants: boolean): Preview {
  const change = grants ? { before: null, after: roleName } : { before: roleName, after: null }
  const effects = [signsOut(people)]
  const [person, another] = people
  if (person && !another) {
    const label = grants ? phrase('授予的角色', 'Role granted') : phrase('收回的角色', 'Role revoked')
    const changes = [
      { label, ...change },
      { label: labels.dept, after: person.deptPath ?? null },
    ]
    return { subject: fullName(person), changes, effects }
  }
  const changes = people.map((user) => ({
    label: verbatim([fullName(user), user.deptPath].filter(Boolean).join(' · ')),
    ...change,
  }))
  return { subject: roleName, changes, effects }
}

function membershipTool(
  grants: boolean,
  naming: Pick<Declaration<never>, 'name' | 'title' | 'description' | 'keywords'>,
): BackendTool {
  return backendWrite({
    ...naming,
    access: { permissions: ['system:role:edit'] },
    cache: { topics: ['membership'] },
    arguments: { role_id: roleId, user_ids: ids(phrase('用户', 'People'), 'user', { least: 1 }) },
    async prepare({ role_id, user_ids }, backend) {
      refuseSelf(backend, user_ids)
      // The backend does not check that the people are the caller's to manage, or even of this tenant.
      const [role, named] = await Promise.all([
        roles.get(backend, role_id),
        briefUsers.getAll(backend, user_ids),
      ])
      refuseSuperAdminRole(role)
      const holders = await holdersAmong(backend, role_id, user_ids)
      // Granting to one who holds it already would fail for everyone.
      const people = await withDeptPaths(
        backend,
        named.filter(({ userId }) => holders.has(userId) !== grants),
      )
      if (people.length === 0) throw nothingToChange(role.roleName)

      const userIds = people.map(({ userId }) => userId)
      return {
        preview: previewMembership(people, role.roleName, grants),
        write: {
          method: 'PUT',
          path: `/system/role/authUser/${grants ? 'selectAll' : 'cancelAll'}`,
          query: { roleId: role_id, userIds },
        },
        undo: { tool: grants ? 'revoke_role' : 'grant_role', arguments: { role_id, user_ids: userIds } },
      }
    },
    async readBack({ role_id, user_ids }, backend) {
      const holders = await holdersAmong(backend, role_id, user_ids)
      const others = user_ids.filter((id) => !holders.has(id))
      return {
        matches: grants ? others.length === 0 : holders.size === 0,
        result: { text: JSON.stringify({ role_id, held_by: [...holders], not_held_by: others }), blocks: [] },
      }
    },
  })
}

export const grantRole = membershipTool(true, {
  name: 'grant_role',
  title: phrase('授予角色', 'Grant a role'),
  description: 'Gives one role to one or more people and keeps their other roles. It signs them out.',
  keywords: '授予 分配 添加 开通 角色 权限 授权 assign give add role access',
})

export const revokeRole = membershipTool(false, {
  name: 'revoke_role',
  title: phrase('收回角色', 'Take a role away'),
  description: 'Takes one role from one or more people and keeps their other roles. It signs them out.',
  keywords: '收回 取消 移除 撤销 角色 权限 授权 remove unassign role access',
})
