import { phrase } from '@shared/phrase'
import { keyword, note, status } from '../kit/arguments'
import { backendRead } from '../kit/declare'
import { paging } from '../kit/lists'
import { fitting, mentions, searchResult } from '../kit/search'
import { administrators, listMenus, menuFields, menuKind } from './menu'

export const searchMenus = backendRead({
  name: 'search_menus',
  title: phrase('查找菜单', 'Search menus'),
  description:
    'Lists the back office’s folders, pages and buttons, with where each is and the permission that it needs.',
  keywords: '菜单 页面 按钮 功能 权限标识 在哪 menu page button permission where',
  access: { permissions: ['system:menu:list'], roles: administrators },
  cache: { topics: ['menu'], seconds: 300 },
  arguments: {
    keyword: keyword('Part of the name'),
    perms: note(menuFields.perms.label, 100, 'Part of a permission string, such as "system:user"'),
    status,
    ...paging,
  },
  async run(args, backend) {
    const found = (await listMenus(backend))
      .filter(fitting(menuKind, { status: args.status }))
      .filter((menu) => mentions([menu.menuName], args.keyword) && mentions([menu.perms], args.perms))
    return searchResult(menuKind, found, (menu) => [menu.menuName], args, backend)
  },
})
