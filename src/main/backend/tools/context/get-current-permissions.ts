import { phrase } from '@shared/phrase'
import type { Grants } from '@main/tools/tool'
import { backendRead } from '../kit/declare'
import { plain } from '../kit/fields'
import { recordResult, type RecordKind } from '../kit/record-kind'

const show = (all: string[]): string => all.join(', ')

const grantsKind: RecordKind<Grants & { readonly name: string }> = {
  title: ({ name }) => name,
  fields: {
    roles: plain('roles', phrase('角色', 'Roles'), { show }),
    permissions: plain('permissions', phrase('权限', 'Permissions'), { show }),
  },
}

export const getCurrentPermissions = backendRead({
  name: 'get_current_permissions',
  title: phrase('我的权限', 'My permissions'),
  description:
    'Lists the role keys and permission strings that the signed-in person held when they signed in. *:*:* means all.',
  keywords: '我的权限 我能做什么 角色 没有权限 my permissions rights what can I do',
  arguments: {},
  async run(_args, { grants, profile, timeZone }) {
    const held = { name: profile.nickName, roles: grants.roles, permissions: grants.permissions.toSorted() }
    return recordResult(grantsKind, held, timeZone)
  },
})
