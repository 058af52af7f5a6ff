import { phrase } from '@shared/phrase'
import { withDeptPaths } from '../depts/dept'
import { backendRead } from '../kit/declare'
import { paging } from '../kit/lists'
import { searchResult } from '../kit/search'
import { userKind, userList } from './user'
import { namesOf, pageOfPeople, readUsers, userFilters, userQuery } from './user-search'

export const searchUser = backendRead({
  name: 'search_user',
  title: phrase('查找用户', 'Search people'),
  description:
    'Finds people (user accounts) and says how many fit. from and to, in ISO 8601, bound when the account was created. If a name fits several people, ask which. For counts per group use count_users.',
  keywords: '用户 员工 人员 同事 账号 通讯录 电话 名单 查询 employee staff people colleague directory phone',
  access: { permissions: ['system:user:list'] },
  cache: { topics: ['user', 'dept'] },
  arguments: { ...userFilters, ...paging },
  async run(args, backend) {
    const query = await userQuery(args, backend)
    if (!args.keyword) return pageOfPeople(userKind, userList, query, args, backend)
    const found = await withDeptPaths(backend, await readUsers(backend, query, args.keyword))
    return searchResult(userKind, found, namesOf, args, backend)
  },
})
