import { phrase } from '@shared/phrase'
import { id } from '../kit/arguments'
import { backendRead } from '../kit/declare'
import { recordResult } from '../kit/record-kind'
import { noSuchRecord } from '../kit/refusals'
import { administrators, canListMenus, listMenus, menuKind, type Menu } from './menu'

export const getMenu = backendRead({
  name: 'get_menu',
  title: phrase('查看菜单', 'Read a menu'),
  description: 'Reads one folder, page or button in full, with its route and component.',
  keywords: '菜单 详情 路由 组件 menu details route',
  access: { permissions: ['system:menu:query'], roles: administrators },
  cache: { topics: ['menu'], seconds: 300 },
  arguments: { menu_id: id(phrase('菜单', 'Menu')) },
  async run({ menu_id }, backend) {
    const withPath =
      canListMenus(backend) && (await listMenus(backend)).find(({ menuId }) => menuId === menu_id)
    const menu = withPath || (await backend.read<Menu | null>(`/system/menu/${menu_id}`))
    if (!menu) throw noSuchRecord(phrase('菜单', 'menu'), menu_id, 'search_menus')
    return recordResult(menuKind, menu, backend.timeZone)
  },
})
