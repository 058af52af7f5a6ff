import type { Role } from '../company'
import { superAdminRoleId } from '../ids'
import { menuIdsGranting } from './menus'
import { founding, type Seeder } from './seeder'

interface RolePlan extends Pick<Role, 'roleName' | 'roleKey' | 'dataScope' | 'remark'> {
  id?: string
  /** Beginnings of the permission strings that it holds. */
  grants: string[]
}

const staffGrants = [
  'system:notice:list',
  'system:notice:query',
  'workflow:leave:query',
  'workflow:leave:add',
  'workflow:instance:currentList',
]
const directoryGrants = ['user', 'dept', 'post'].flatMap((noun) => [
  `system:${noun}:list`,
  `system:${noun}:query`,
])

const staff: RolePlan = {
  roleName: '普通员工',
  roleKey: 'staff',
  dataScope: '5',
  remark: '查看公告，提交请假',
  grants: staffGrants,
}

export const mainRolePlans: RolePlan[] = [
  {
    id: superAdminRoleId,
    roleName: '超级管理员',
    roleKey: 'superadmin',
    dataScope: '1',
    remark: '超级管理员',
    grants: [],
  },
  {
    id: '3',
    roleName: '人事经理',
    roleKey: 'hr',
    dataScope: '2',
    remark: '管理深圳总公司的人员、部门和岗位',
    grants: [
      ...['user', 'dept', 'post', 'notice'].map((noun) => `system:${noun}:`),
      'system:role:list',
      'system:role:query',
      'workflow:',
    ],
  },
  { ...staff, id: '4' },
  {
    roleName: '部门主管',
    roleKey: 'manager',
    dataScope: '4',
    remark: '查看本部门及下级的人员',
    grants: [...staffGrants, ...directoryGrants, 'workflow:instance:query'],
  },
  {
    roleName: '财务专员',
    roleKey: 'finance',
    dataScope: '3',
    remark: '查看本部门的人员',
    grants: [...staffGrants, ...directoryGrants],
  },
  {
    roleName: '审计员',
    roleKey: 'auditor',
    dataScope: '1',
    remark: '查看日志和在线用户',
    grants: [...directoryGrants, 'monitor:'],
  },
]

export const otherRolePlans: RolePlan[] = [
  {
    roleName: '管理员',
    roleKey: 'admin',
    dataScope: '1',
    remark: '租户管理员',
    grants: ['system:', 'monitor:', 'workflow:', 'demo:'],
  },
  staff,
]

/** `deptIds` are what a role with chosen departments gets; the first of them created every role. */
export function seedRoles(seeder: Seeder, plans: RolePlan[], deptIds: string[]): Role[] {
  return plans.map(({ id, grants, ...plan }, index) => ({
    ...founding,
    ...plan,
    roleId: id ?? seeder.id(),
    roleSort: index + 1,
    status: '0',
    createDept: deptIds[0] ?? '0',
    menuIds: menuIdsGranting(seeder.menus, grants),
    deptIds: plan.dataScope === '2' ? deptIds : [],
  }))
}
