import { phrase, type Phrase } from '@shared/phrase'
import type { Backend } from '../../backend'
import { effects } from '../kit/changes'
import { disabled } from '../kit/codes'
import { backendRead } from '../kit/declare'
import { listResult, pageOf, widePaging } from '../kit/lists'
import { flatten, Tree, type TreeNode } from '../kit/tree'
import { canListMenus, listMenus, menuFields, type Menu } from '../menus/menu'
import { roleId, roles, type Role } from './role'

type Grant = Pick<Menu, 'menuId' | 'menuPath' | 'menuType' | 'perms'>

const { menu_id, menu_path, menu_type, perms } = menuFields
const grantKind = {
  title: (grant: Grant) => grant.menuPath,
  fields: { menu_id, menu_path, menu_type, perms },
}

function caveats(role: Role | undefined, unseen: number, backend: Backend): Phrase[] {
  return effects(
    role?.superAdmin && phrase('超级管理员拥有全部权限。', 'The super administrator holds every permission.'),
    role?.status === disabled &&
      phrase('此角色已停用，目前不授予任何权限。', 'This role is disabled, so it grants nothing at present.'),
    unseen > 0 &&
      phrase(
        `另有 ${unseen} 项未列出，因为你的账号没有这些菜单。`,
        `It grants ${unseen} more that are not listed, because this account does not hold them.`,
      ),
    !canListMenus(backend) &&
      phrase('只有管理员能看到权限标识。', 'Only administrators can read permission strings.'),
  )
}

export const getRolePermissions = backendRead({
  name: 'get_role_permissions',
  title: phrase('查看角色权限', 'Read a role’s permissions'),
  description: 'Lists the menus, pages and buttons that a role grants, with their permission strings.',
  keywords: '角色 权限 菜单 能做什么 授权 role permissions rights can do',
  access: { permissions: ['system:menu:query'] },
  cache: { topics: ['role'], seconds: 60 },
  arguments: { role_id: roleId, ...widePaging },
  async run(args, backend) {
    const role = roles.canRead(backend) ? await roles.get(backend, args.role_id) : undefined
    const [{ checkedKeys, menus }, details] = await Promise.all([
      backend.read<{ checkedKeys: string[]; menus: (TreeNode & { menuType: string })[] }>(
        `/system/menu/roleMenuTreeselect/${args.role_id}`,
      ),
      canListMenus(backend) ? listMenus(backend) : [],
    ])
    const nodes = flatten(menus)
    const tree = new Tree(nodes, (node) => node)
    // The backend leaves out the parents of what is ticked, and those carry the `:list` permissions.
    const parents = role?.menuCheckStrictly === false ? [] : checkedKeys.flatMap((id) => tree.lineage(id))
    const granted = new Set([...checkedKeys, ...parents.map(({ id }) => id)])
    const permsOf = new Map(details.map((menu) => [menu.menuId, menu.perms]))
    const grants = nodes
      .filter(({ id }) => role?.superAdmin || granted.has(id))
      .map(({ id, menuType }) => ({
        menuId: id,
        menuPath: tree.path(id),
        menuType,
        perms: permsOf.get(id) ?? null,
      }))

    const notes = caveats(role, granted.size - grants.length, backend)
    const extra = { role_name: role?.roleName, note: notes.map(({ en }) => en).join(' ') || undefined }
    const { text, blocks } = listResult(grantKind, pageOf(grants, args), args, backend, extra)
    return { text, blocks: [...notes.map((note) => ({ kind: 'text' as const, text: note })), ...blocks] }
  },
})
