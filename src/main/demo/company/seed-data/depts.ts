import type { Dept } from '../company'
import { founding, type Seeder } from './seeder'

export interface DeptPlan {
  name: string
  /** The stock seed's small id. The others get 19 digits, as on a server that has been in use. */
  id?: string
  disabled?: boolean
  children?: (DeptPlan | string)[]
}

export const mainDeptPlan: DeptPlan = {
  id: '100',
  name: '云杉科技',
  children: [
    {
      id: '101',
      name: '深圳总公司',
      children: [
        { id: '103', name: '研发部门', children: ['前端组', '后端组', '移动端组', '数据平台组'] },
        { id: '104', name: '市场部门', children: ['品牌组', '渠道组'] },
        { id: '105', name: '测试部门' },
        { id: '106', name: '财务部门' },
        { id: '107', name: '运维部门' },
        { name: '产品部门', children: ['设计组'] },
        '人力资源部',
        '行政部门',
        '法务部门',
        '信息安全部',
        '战略发展部',
      ],
    },
    {
      id: '102',
      name: '长沙分公司',
      children: [{ id: '108', name: '市场部门' }, { id: '109', name: '财务部门' }, '客服中心', '实施部门'],
    },
    { name: '成都分公司', children: ['销售部门', '技术支持部', '采购部门'] },
    { name: '武汉办事处', disabled: true },
  ],
}

export const otherDeptPlan: DeptPlan = { name: '青禾物流', children: ['调度中心', '仓储部门', '车队'] }

/** The planned department, then everything below it. */
export function seedDepts(seeder: Seeder, plan: DeptPlan, parent?: Dept, orderNum = 0): Dept[] {
  const dept: Dept = {
    ...founding,
    deptId: plan.id ?? seeder.id(),
    parentId: parent?.deptId ?? '0',
    ancestors: parent ? `${parent.ancestors},${parent.deptId}` : '0',
    deptName: plan.name,
    deptCategory: null,
    orderNum,
    leader: null,
    phone: null,
    email: null,
    status: plan.disabled ? '1' : '0',
  }
  const below = (plan.children ?? []).flatMap((child, index) =>
    seedDepts(seeder, typeof child === 'string' ? { name: child } : child, dept, index + 1),
  )
  return [dept, ...below]
}
