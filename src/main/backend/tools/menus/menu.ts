import { phrase } from '@shared/phrase'
import type { Backend } from '../../backend'
import { labels } from '../kit/arguments'
import { codes } from '../kit/codes'
import { coded, identifier, plain, remarkField, statusField } from '../kit/fields'
import { holds } from '../kit/lookup'
import type { RecordKind } from '../kit/record-kind'
import { Tree } from '../kit/tree'

export interface Menu {
  readonly menuId: string
  readonly parentId: string
  readonly menuName: string
  readonly menuPath: string
  readonly menuType: string
  readonly perms: string | null
  readonly path: string | null
  readonly component: string | null
  readonly orderNum: number
  readonly visible: string
  readonly status: string
  readonly remark: string | null
}

const menuTypes = codes({
  folder: ['M', '目录', 'Folder'],
  page: ['C', '菜单', 'Page'],
  button: ['F', '按钮', 'Button'],
})
const visibilities = codes({ shown: ['0', '显示', 'Shown'], hidden: ['1', '隐藏', 'Hidden'] })

export const menuFields = {
  menu_id: identifier('menuId'),
  menu_name: plain('menuName', phrase('菜单名称', 'Name')),
  menu_path: plain('menuPath', phrase('位置', 'Full path')),
  parent_id: identifier('parentId', phrase('上级菜单编号', 'Parent id'), { detail: true }),
  menu_type: coded('menuType', phrase('类型', 'Type'), menuTypes),
  perms: plain('perms', phrase('权限标识', 'Permission')),
  route: plain('path', phrase('路由地址', 'Route'), { detail: true }),
  component: plain('component', phrase('组件', 'Component'), { detail: true }),
  order_num: plain('orderNum', labels.order, { detail: true }),
  visibility: coded('visible', phrase('是否显示', 'Visibility'), visibilities, { detail: true }),
  status: statusField,
  remark: remarkField,
}

export const menuKind: RecordKind<Menu> = { title: (menu) => menu.menuName, fields: menuFields }

/** Besides the permission, the backend demands one of these roles for menus. */
export const administrators = ['superadmin', 'admin']

export function canListMenus(backend: Backend): boolean {
  return (
    holds(backend, 'system:menu:list') && administrators.some((role) => backend.grants.roles.includes(role))
  )
}

export async function listMenus(backend: Backend): Promise<Menu[]> {
  const all = await backend.read<Menu[]>('/system/menu/list')
  const tree = new Tree(all, (menu) => ({ id: menu.menuId, parentId: menu.parentId, label: menu.menuName }))
  return all.map((menu) => ({ ...menu, menuPath: tree.path(menu.menuId) }))
}
