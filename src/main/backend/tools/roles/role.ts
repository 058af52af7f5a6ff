import { phrase } from '@shared/phrase'
import type { Backend } from '../../backend'
import { id, labels } from '../kit/arguments'
import { codes } from '../kit/codes'
import {
  coded,
  createdField,
  identifier,
  plain,
  remarkField,
  statusField,
  type Reference,
} from '../kit/fields'
import { Lookup, oneByOne, referenceTo } from '../kit/lookup'
import type { RecordKind } from '../kit/record-kind'
import { notPossible } from '../kit/refusals'

export interface Role {
  readonly roleId: string
  readonly roleName: string
  readonly roleKey: string
  readonly roleSort: number
  readonly dataScope: string
  readonly menuCheckStrictly: boolean | null
  readonly superAdmin: boolean
  readonly status: string
  readonly remark: string | null
  readonly createTime: string | null
}

const dataScopes = codes({
  all: ['1', '全部数据', 'All data'],
  chosen_departments: ['2', '指定部门', 'Chosen departments'],
  own_department: ['3', '本部门', 'Own department'],
  own_department_and_below: ['4', '本部门及以下', 'Own department and below'],
  own_rows: ['5', '仅本人', 'Own rows'],
  own_department_and_below_or_own_rows: ['6', '本部门及以下或本人', 'Own department and below, or own rows'],
})

export const roleKind: RecordKind<Role> = {
  title: (role) => role.roleName,
  fields: {
    role_id: identifier('roleId'),
    role_name: plain('roleName', phrase('角色名称', 'Name')),
    role_key: plain('roleKey', phrase('权限字符', 'Key')),
    data_scope: coded('dataScope', phrase('数据范围', 'Data scope'), dataScopes),
    role_sort: plain('roleSort', labels.order, { detail: true }),
    status: statusField,
    remark: remarkField,
    create_time: createdField,
  },
}

export const roleId = id(phrase('角色', 'Role'), 'role')
export const roleList = '/system/role/list'

const reference = (role: Role): Reference => ({ id: role.roleId, name: role.roleName })

export const roles = new Lookup<Role>({
  noun: phrase('角色', 'role'),
  searchTool: 'search_roles',
  reference,
  sources: {
    'system:role:list': (backend) => backend.readAll(roleList),
    'system:role:query': oneByOne((backend, id) => backend.read<Role | null>(`/system/role/${id}`)),
    // The choices that the backend's form for a new user offers.
    'system:user:query': async (backend) => (await backend.read<{ roles: Role[] }>('/system/user/')).roles,
  },
})

/** The backend would drop this role from a user's list without a word. */
export function refuseSuperAdminRole({ superAdmin, roleName }: Role): void {
  if (!superAdmin) return
  throw notPossible(
    `「${roleName}」只属于超级管理员，不能授予或收回。`,
    `“${roleName}” belongs to the super administrator alone, and cannot be granted or taken away.`,
  )
}

export async function assignableRoles(backend: Backend, ids: readonly string[]): Promise<Reference[]> {
  if (!roles.canRead(backend)) return ids.map((id) => referenceTo(id))
  const chosen = await roles.getAll(backend, ids)
  chosen.forEach(refuseSuperAdminRole)
  return chosen.map(reference)
}
