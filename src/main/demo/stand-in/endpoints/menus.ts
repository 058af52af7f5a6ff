import type { Menu } from '../../company/company'
import { founding } from '../../company/seed-data/seeder'
import type { Call, Endpoint } from '../endpoint'
import { ascending, equals, like, tree } from '../lists'
import { crash, ok, type Reply } from '../reply'
import type { View } from '../views'

export const menuEndpoints: Endpoint[] = [
  { route: 'GET /system/menu/list', permission: 'system:menu:list', adminOnly: true, handle: listMenus },
  { route: 'GET /system/menu/:menuId', permission: 'system:menu:query', adminOnly: true, handle: getMenu },
  {
    route: 'GET /system/menu/roleMenuTreeselect/:roleId',
    permission: 'system:menu:query',
    handle: getRoleMenus,
  },
]

/** No menu of the demo company is hidden or disabled. */
const shown = { visible: '0', status: '0' }

function menuView({ dialect }: Call, menu: Menu): View {
  return {
    ...menu,
    ...shown,
    menuId: dialect.id('menu', menu.menuId),
    parentId: dialect.id('menu', menu.parentId),
    perms: dialect.name(menu.perms),
    component: menu.menuType === 'C' ? `${menu.path}/index` : '',
    queryParam: '',
    ...(dialect.generation === 5
      ? { isFrame: '1', isCache: '0' }
      : { isFrame: 'N', isCache: 'Y', activeMenu: '', ext: '' }),
    createDept: dialect.id('dept', '103'),
    remark: '',
    createTime: founding.createTime,
    children: [],
  }
}

function ownMenus({ company, session }: Call): Menu[] {
  return company.menus
    .filter(
      ({ menuId }) => session.isSuperAdmin || session.roles.some(({ menuIds }) => menuIds.includes(menuId)),
    )
    .sort(ascending('parentId', 'orderNum'))
}

function listMenus(call: Call): Reply {
  const { query } = call
  const menus = ownMenus(call).filter(
    (menu) =>
      like(menu.menuName, query.text('menuName')) &&
      equals(menu.menuType, query.text('menuType')) &&
      equals(menu.parentId, query.id('parentId')) &&
      equals(shown.visible, query.text('visible')) &&
      equals(shown.status, query.text('status')),
  )
  return ok(menus.map((menu) => menuView(call, menu)))
}

function getMenu(call: Call): Reply {
  const menu = call.company.menus.find(({ menuId }) => menuId === call.query.id('menuId'))
  return ok(menu && menuView(call, menu))
}

/** `checkedKeys` leaves out every granted menu that has a granted child, and the tree has no `perms`. */
function getRoleMenus(call: Call): Reply {
  const { company, tenant, query, dialect } = call
  const role = tenant.roles.find(({ roleId }) => roleId === query.id('roleId')) ?? crash()
  const granted = company.menus.filter(({ menuId }) => role.menuIds.includes(menuId))
  const leaves = granted.filter(({ menuId }) => !granted.some(({ parentId }) => parentId === menuId))
  const nodes = ownMenus(call).map(({ menuId, parentId, menuName, orderNum, menuType, icon }) => ({
    id: dialect.id('menu', menuId),
    parentId: dialect.id('menu', parentId),
    label: menuName,
    weight: orderNum,
    menuType,
    icon,
    ...shown,
  }))
  return ok({ checkedKeys: leaves.map(({ menuId }) => dialect.id('menu', menuId)), menus: tree(nodes) })
}
