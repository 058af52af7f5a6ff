import { phrase } from '@shared/phrase'
import { backendRead } from '../kit/declare'
import { recordResult } from '../kit/record-kind'
import { roleId, roleKind, roles } from './role'

export const getRole = backendRead({
  name: 'get_role',
  title: phrase('查看角色', 'Read a role'),
  description:
    'Reads one role. For what it may do use get_role_permissions; for who holds it, search_role_members.',
  keywords: '角色 详情 数据范围 role details data scope',
  access: { permissions: ['system:role:query'] },
  cache: { topics: ['role'], seconds: 60 },
  arguments: { role_id: roleId },
  run: async ({ role_id }, backend) =>
    recordResult(roleKind, await roles.get(backend, role_id), backend.timeZone),
})
