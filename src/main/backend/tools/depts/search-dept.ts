import { phrase } from '@shared/phrase'
import { keyword, status } from '../kit/arguments'
import { backendRead } from '../kit/declare'
import { listResult, widePaging } from '../kit/lists'
import { fitting, mentions, searchPage } from '../kit/search'
import { deptKind, listDepts } from './dept'
import { withLeaders } from './dept-details'

const words = (text: string): string[] => text.split(/[\s/]+/).filter(Boolean)

export const searchDept = backendRead({
  name: 'search_dept',
  title: phrase('查找部门', 'Search departments'),
  description:
    'Lists departments with their full paths and leaders. Use it to turn a name into an id. Names repeat across branches: if several fit, ask the person which.',
  keywords: '部门 组织 架构 机构 分公司 负责人 查询 department organisation org chart branch team',
  access: { permissions: ['system:dept:list'] },
  cache: { topics: ['dept', 'user'], seconds: 30 },
  arguments: {
    keyword: keyword('Part of the name, after any parent names: "长沙 市场"'),
    status,
    ...widePaging,
  },
  async run(args, backend) {
    const parents = words(args.keyword ?? '')
    const name = parents.pop()
    const found = (await listDepts(backend))
      .filter(fitting(deptKind, args))
      .filter(
        (dept) => mentions([dept.deptName], name) && parents.every((word) => mentions([dept.path], word)),
      )
    const { rows, total, note } = searchPage(found, (dept) => [dept.deptName, dept.path], args)
    // Only those shown: naming hundreds of leaders takes the whole list of people.
    return listResult(deptKind, { rows: await withLeaders(backend, rows), total }, args, backend, note)
  },
})
