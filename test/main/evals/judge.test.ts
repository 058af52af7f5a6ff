import { expect, test } from 'vitest'
import { seedCompany } from '@main/demo/company/seed'
import { judge } from '@main/evals/judge'
import { changesBetween } from '@main/evals/records'

const reasons = (expected, changes) =>
  judge({ expect: { calls: [], never: [], changes: expected } }, { calls: [], changes, steps: 1 }).map(
    ({ en }) => en,
  )
const notice = (notice_title) => ({ record: 'notice', after: { notice_title } })

test('each expected change needs one of its own, in whatever order they are written', () => {
  expect(reasons([notice('*'), notice('A')], [notice('A'), notice('B')])).toEqual([])
  expect(reasons([notice('*'), notice('A')], [notice('A')])).toHaveLength(1)
  expect(reasons([notice('A')], [notice('A'), notice('A')])).toEqual([
    'Unwanted change: notice ∅ → {"notice_title":"A"}',
  ])
})

test('renaming a department changes neither its people nor its teams', () => {
  const [before] = seedCompany().tenants
  const after = structuredClone(before)
  after.depts.find(({ deptId }) => deptId === '103').deptName = '研发中心'
  expect(reasons([], changesBetween(before, after))).toEqual([
    'Unwanted change: dept {"dept_name":"研发部门"} → {"dept_name":"研发中心"}',
  ])
})
