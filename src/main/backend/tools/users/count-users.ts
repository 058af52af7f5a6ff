import { phrase } from '@shared/phrase'
import { deptTree, outlineDepts, type Dept } from '../depts/dept'
import { codes } from '../kit/codes'
import { byMonth, countField, countResult, groupBy, tally } from '../kit/counts'
import { backendRead } from '../kit/declare'
import { coded, plain } from '../kit/fields'
import { listResult, pageOf, widePaging } from '../kit/lists'
import type { RecordKind } from '../kit/record-kind'
import { userFields, type User } from './user'
import { readUsers, userFilters, userQuery } from './user-search'

const groupings = {
  dept: { field: userFields.dept_path },
  status: { field: userFields.status },
  gender: { field: userFields.gender },
  create_month: byMonth('createTime'),
}

const placeless = codes({ none: ['-', '（无部门）', '(No department)'] })

interface Headcount {
  readonly deptId: string | null
  readonly deptPath: string | null
  readonly count: number
  readonly withBelow: number
}

const headcountKind: RecordKind<Headcount> = {
  title: ({ deptPath }) => deptPath ?? '',
  fields: {
    dept_id: userFields.dept_id,
    dept_path: coded('deptPath', userFields.dept_path.label, placeless),
    count: { ...countField, label: phrase('直属人数', 'Direct members') },
    with_sub_departments: plain('withBelow', phrase('含下级部门', 'With sub-departments')),
  },
}

/** Empty departments are listed too, and so are people with none, or with one that the account cannot see. */
function headcounts(people: readonly User[], all: readonly Dept[], topId: string | undefined): Headcount[] {
  const tree = deptTree(all)
  const direct = tally(people.map(({ deptId }) => deptId))
  const withBelow = new Map<string, number>()
  for (const [id, count] of direct) {
    for (const { deptId } of tree.lineage(id ?? ''))
      withBelow.set(deptId, (withBelow.get(deptId) ?? 0) + count)
  }
  const visible = all
    .filter(({ deptId }) => !topId || tree.lineage(deptId).some((dept) => dept.deptId === topId))
    .map(({ deptId, path }) => ({
      deptId,
      deptPath: path,
      count: direct.get(deptId) ?? 0,
      withBelow: withBelow.get(deptId) ?? 0,
    }))
  const others = Array.from(direct)
    .filter(([id]) => !withBelow.has(id ?? ''))
    .map(([deptId, count]) => {
      const deptPath = people.find((user) => user.deptId === deptId)?.deptName ?? placeless.code('none')
      return { deptId, deptPath, count, withBelow: count }
    })
  return [...visible, ...others]
}

export const countUsers = backendRead({
  name: 'count_users',
  title: phrase('统计人数', 'Count people'),
  description:
    'Counts all people that fit the filters, per group. Use it for every "how many" question instead of counting rows yourself. `counted` is the number of people. Dates are ISO 8601.',
  keywords: '人数 统计 多少人 每个部门 分布 男女 入职 headcount how many per department statistics',
  access: { permissions: ['system:user:list'] },
  cache: { topics: ['user', 'dept'] },
  arguments: {
    group_by: groupBy(groupings).default('dept'),
    ...userFilters,
    ...widePaging,
  },
  async run(args, backend) {
    const people = await readUsers(backend, await userQuery(args, backend), args.keyword)
    if (args.group_by !== 'dept') return countResult(people, groupings[args.group_by], args, backend)
    const groups = headcounts(people, await outlineDepts(backend, 'user'), args.dept_id)
    return listResult(headcountKind, pageOf(groups, args), args, backend, { counted: people.length })
  },
})
