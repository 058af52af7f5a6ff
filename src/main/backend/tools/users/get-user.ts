import { phrase } from '@shared/phrase'
import { backendRead } from '../kit/declare'
import { recordResult } from '../kit/record-kind'
import { userId, userKind } from './user'
import { getDescribedUser } from './user-details'

export const getUser = backendRead({
  name: 'get_user',
  title: phrase('查看用户', 'Read a person'),
  description: 'Reads one person in full, with the roles and posts that they hold.',
  keywords: '用户 员工 详情 资料 角色 岗位 employee details profile roles',
  access: { permissions: ['system:user:query'] },
  cache: { topics: ['user', 'dept', 'post', 'membership'] },
  arguments: { user_id: userId },
  run: async ({ user_id }, backend) =>
    recordResult(userKind, await getDescribedUser(backend, user_id), backend.timeZone),
})
