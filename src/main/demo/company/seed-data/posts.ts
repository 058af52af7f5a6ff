import type { Dept, Post } from '../company'
import { founding, seeded, type Seeder } from './seeder'

type PostPlan = [postCode: string, postName: string, deptName: string]

export const mainPostPlans: PostPlan[] = [
  ['ceo', '总经理', '云杉科技'],
  ['it', '系统管理员', '研发部门'],
  ['hr', '人事专员', '人力资源部'],
  ['clerk', '行政文员', '行政部门'],
  ['frontend', '前端工程师', '前端组'],
  ['backend', '后端工程师', '后端组'],
  ['mobile', '移动端工程师', '移动端组'],
  ['data', '数据工程师', '数据平台组'],
  ['qa', '测试工程师', '测试部门'],
  ['ops', '运维工程师', '运维部门'],
  ['designer', '设计师', '设计组'],
  ['accountant', '会计', '财务部门'],
  ['service', '客服专员', '客服中心'],
  ['sales', '销售代表', '销售部门'],
]

export const otherPostPlans: PostPlan[] = [
  ['dispatcher', '调度员', '调度中心'],
  ['driver', '司机', '车队'],
]

export function deptIdNamed(depts: Dept[], name: string): string {
  return seeded(depts.find(({ deptName }) => deptName === name)).deptId
}

export function seedPosts(seeder: Seeder, plans: PostPlan[], depts: Dept[]): Post[] {
  return plans.map(([postCode, postName, deptName], index) => ({
    ...founding,
    postId: seeder.id(),
    deptId: deptIdNamed(depts, deptName),
    postCode,
    postName,
    postCategory: null,
    postSort: index + 1,
    status: '0',
    remark: null,
  }))
}
