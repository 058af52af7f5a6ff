import { phrase } from '@shared/phrase'
import { keyword, status } from '../kit/arguments'
import { backendRead } from '../kit/declare'
import { widePaging } from '../kit/lists'
import { fitting, mentions, searchResult } from '../kit/search'
import { roleKind, roleList, type Role } from './role'

const namesOf = (role: Role): string[] => [role.roleName, role.roleKey]

export const searchRoles = backendRead({
  name: 'search_roles',
  title: phrase('查找角色', 'Search roles'),
  description: 'Lists roles with their data scopes. Use it to turn a role’s name into an id.',
  keywords: '角色 权限 数据范围 查询 role access group',
  access: { permissions: ['system:role:list'] },
  cache: { topics: ['role'], seconds: 60 },
  arguments: { keyword: keyword('Part of the name or key'), status, ...widePaging },
  async run(args, backend) {
    const found = (await backend.readAll<Role>(roleList))
      .filter(fitting(roleKind, args))
      .filter((role) => mentions(namesOf(role), args.keyword))
    return searchResult(roleKind, found, namesOf, args, backend)
  },
})
