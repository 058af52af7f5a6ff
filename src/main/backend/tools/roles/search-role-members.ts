import { phrase } from '@shared/phrase'
import { withDeptPaths } from '../depts/dept'
import { keyword, status } from '../kit/arguments'
import { statuses } from '../kit/codes'
import { backendRead } from '../kit/declare'
import { paging } from '../kit/lists'
import { mentions, searchResult } from '../kit/search'
import { memberList, userFields, userKind, type User } from '../users/user'
import { namesOf, pageOfPeople } from '../users/user-search'
import { roleId, roles } from './role'

/** This list never says when someone last signed in. */
const memberKind = {
  ...userKind,
  fields: { ...userFields, last_login: { ...userFields.last_login, detail: true } },
}

export const searchRoleMembers = backendRead({
  name: 'search_role_members',
  title: phrase('查看角色成员', 'List a role’s members'),
  description: 'Lists the people who hold a role, and says how many there are.',
  keywords: '角色 成员 谁有 哪些人 已分配 who has holds role members',
  access: { permissions: ['system:role:list'] },
  cache: { topics: ['membership', 'user', 'dept'] },
  arguments: { role_id: roleId, keyword: keyword('Part of a name or login name'), status, ...paging },
  async run(args, backend) {
    const query = { roleId: args.role_id, status: args.status && statuses.code(args.status) }
    const { total } = await backend.readPage(memberList, query, { number: 1, size: 1 })
    // An unknown role is not one that nobody holds.
    if (total === 0) await roles.get(backend, args.role_id)
    if (!args.keyword) return pageOfPeople(memberKind, memberList, query, args, backend)
    // This list cannot be filtered by a person's name.
    const members = await backend.readAll<User>(memberList, query)
    const found = members.filter((user) => mentions(namesOf(user), args.keyword))
    return searchResult(memberKind, await withDeptPaths(backend, found), namesOf, args, backend)
  },
})
