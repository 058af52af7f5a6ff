import type { Menu } from '../company'

type Branch = [id: number, parent: number, name: string, path: string, icon: string, perms?: string]

/** The stock menu tree's ids and permission strings, for the modules that the stand-in covers. */
const branches: Branch[] = [
  [1, 0, '系统管理', 'system', 'system'],
  [2, 0, '系统监控', 'monitor', 'monitor'],
  [5, 0, '测试菜单', 'demo', 'star'],
  [11616, 0, '工作流', 'workflow', 'workflow'],
  [11618, 0, '我的任务', 'task', 'my-task'],
  [100, 1, '用户管理', 'user', 'user', 'system:user:list'],
  [101, 1, '角色管理', 'role', 'peoples', 'system:role:list'],
  [102, 1, '菜单管理', 'menu', 'tree-table', 'system:menu:list'],
  [103, 1, '部门管理', 'dept', 'tree', 'system:dept:list'],
  [104, 1, '岗位管理', 'post', 'post', 'system:post:list'],
  [105, 1, '字典管理', 'dict', 'dict', 'system:dict:list'],
  [107, 1, '通知公告', 'notice', 'message', 'system:notice:list'],
  [108, 1, '日志管理', 'log', 'log'],
  [500, 108, '操作日志', 'operlog', 'form', 'monitor:operlog:list'],
  [501, 108, '登录日志', 'logininfor', 'logininfor', 'monitor:logininfor:list'],
  [109, 2, '在线用户', 'online', 'online', 'monitor:online:list'],
  [1500, 5, '测试单表', 'demo', '#', 'demo:demo:list'],
  [11638, 5, '请假申请', 'leave', '#', 'workflow:leave:list'],
  [11630, 11616, '流程监控', 'processMonitor', 'monitor'],
  [11621, 11630, '流程实例', 'processInstance', 'tree-table', 'workflow:instance:list'],
  [11629, 11618, '我发起的', 'myDocument', 'guide', 'workflow:instance:currentList'],
  [11619, 11618, '我的待办', 'taskWaiting', 'waiting', ''],
  [11632, 11618, '我的已办', 'taskFinish', 'finish', ''],
]

const actions = { query: '查询', add: '新增', edit: '修改', remove: '删除', export: '导出' }

/** The first `count` of the usual actions, with consecutive ids. */
function usualButtons(parent: number, firstId: number, noun: string, subject: string, count: number): Menu[] {
  return Object.entries(actions)
    .slice(0, count)
    .map(([action, verb], index) => button(firstId + index, parent, noun + verb, `${subject}:${action}`))
}

function button(id: number, parent: number, menuName: string, perms: string): Menu {
  return { ...branch([id, parent, menuName, '', '#', perms]), menuType: 'F' }
}

function branch([id, parent, menuName, path, icon, perms]: Branch): Menu {
  const menuType = perms === undefined ? 'M' : 'C'
  return {
    menuId: `${id}`,
    parentId: `${parent}`,
    menuName,
    orderNum: 0,
    path,
    menuType,
    perms: perms ?? '',
    icon,
  }
}

export function seedMenus(): Menu[] {
  const menus = [
    ...branches.map(branch),
    ...usualButtons(100, 1001, '用户', 'system:user', 5),
    button(1007, 100, '重置密码', 'system:user:resetPwd'),
    ...usualButtons(101, 1008, '角色', 'system:role', 5),
    ...usualButtons(102, 1013, '菜单', 'system:menu', 4),
    ...usualButtons(103, 1017, '部门', 'system:dept', 4),
    ...usualButtons(104, 1021, '岗位', 'system:post', 5),
    ...usualButtons(105, 1026, '字典', 'system:dict', 5),
    ...usualButtons(107, 1036, '公告', 'system:notice', 4),
    button(1040, 500, '操作查询', 'monitor:operlog:query'),
    button(1043, 501, '登录查询', 'monitor:logininfor:query'),
    button(1050, 501, '账户解锁', 'monitor:logininfor:unlock'),
    button(1046, 109, '在线查询', 'monitor:online:query'),
    ...usualButtons(1500, 1501, '测试单表', 'demo:demo', 5),
    ...usualButtons(11638, 11639, '请假申请', 'workflow:leave', 5),
    button(11653, 11621, '流程实例查询', 'workflow:instance:query'),
  ]
  return menus.map((menu) => ({
    ...menu,
    orderNum: menus.filter(({ parentId }) => parentId === menu.parentId).indexOf(menu) + 1,
  }))
}

/** The menus whose permission starts with one of `prefixes`, and all that lie above them. */
export function menuIdsGranting(menus: Menu[], prefixes: string[]): string[] {
  const isGranted = (menu: Menu): boolean =>
    prefixes.some((prefix) => menu.perms.startsWith(prefix)) ||
    menus.some((child) => child.parentId === menu.menuId && isGranted(child))
  return menus.filter(isGranted).map(({ menuId }) => menuId)
}
