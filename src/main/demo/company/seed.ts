import type { Company, Tenant } from './company'
import { subtreeIds } from './dept-tree'
import { defaultTenantId, superAdminId } from './ids'
import { addLeaves, addLogs, seedDemoRows } from './seed-data/activity'
import { mainDeptPlan, otherDeptPlan, seedDepts } from './seed-data/depts'
import { seedDictionaries } from './seed-data/dictionaries'
import { seedMenus } from './seed-data/menus'
import { mainNoticePlans, otherNoticePlans, seedNotices } from './seed-data/notices'
import { addPerson, addStaff, roleIdsOf } from './seed-data/people'
import { deptIdNamed, mainPostPlans, otherPostPlans, seedPosts } from './seed-data/posts'
import { mainRolePlans, otherRolePlans, seedRoles } from './seed-data/roles'
import { Seeder } from './seed-data/seeder'

/** The demo company, the same on every run. `people` is the size of its default tenant. */
export function seedCompany({ people = 300 }: { people?: number } = {}): Company {
  const seeder = new Seeder(seedMenus())
  const tenants = [seedMainTenant(seeder, people), seedOtherTenant(seeder)]
  return {
    about: 'Invented data: no company, person or record in it is real.',
    lastId: seeder.lastId,
    menus: seeder.menus,
    dictionaries: seedDictionaries(),
    tenants,
  }
}

function seedMainTenant(seeder: Seeder, people: number): Tenant {
  const tenant = emptyTenant(defaultTenantId, '云杉科技（虚构）', null)
  const depts = (tenant.depts = seedDepts(seeder, mainDeptPlan))
  tenant.roles = seedRoles(seeder, mainRolePlans, subtreeIds(depts, deptIdNamed(depts, '深圳总公司')))
  tenant.posts = seedPosts(seeder, mainPostPlans, depts)

  const seat = (deptName: string, roleKey: string) => {
    const deptId = deptIdNamed(depts, deptName)
    const postIds = tenant.posts.filter((post) => post.deptId === deptId).map(({ postId }) => postId)
    return { deptId, postIds, roleIds: roleIdsOf(tenant, roleKey) }
  }
  const admin = addPerson(seeder, tenant, {
    ...seat('研发部门', 'superadmin'),
    userId: superAdminId,
    userName: 'admin',
    nickName: '沈一舟',
    sex: '0',
  })
  addPerson(seeder, tenant, {
    ...seat('人力资源部', 'hr'),
    userId: '3',
    userName: 'hr',
    nickName: '苏晴',
    sex: '1',
  })
  const clerk = addPerson(seeder, tenant, {
    ...seat('行政部门', 'staff'),
    userId: '4',
    userName: 'clerk',
    nickName: '叶小满',
    sex: '1',
  })
  addStaff(seeder, tenant, people)

  const active = tenant.users.filter(({ status }) => status === '0')
  tenant.notices = seedNotices(seeder, mainNoticePlans, admin.userId)
  tenant.demoRows = seedDemoRows(seeder, active)
  addLogs(seeder, tenant, admin)
  addLeaves(seeder, tenant, [clerk, ...active.slice(3).slice(-3)])
  return tenant
}

function seedOtherTenant(seeder: Seeder): Tenant {
  const tenant = emptyTenant('100001', '青禾物流（虚构）', 20)
  const depts = (tenant.depts = seedDepts(seeder, otherDeptPlan))
  const deptId = deptIdNamed(depts, otherDeptPlan.name)
  tenant.roles = seedRoles(seeder, otherRolePlans, [deptId])
  tenant.posts = seedPosts(seeder, otherPostPlans, depts)
  const roleIds = roleIdsOf(tenant, 'admin')
  const admin = addPerson(seeder, tenant, {
    userName: 'admin',
    nickName: '顾青禾',
    sex: '1',
    deptId,
    roleIds,
  })
  addStaff(seeder, tenant, 12)
  tenant.notices = seedNotices(seeder, otherNoticePlans, admin.userId)
  addLogs(seeder, tenant, admin)
  return tenant
}

function emptyTenant(tenantId: string, companyName: string, seats: number | null): Tenant {
  return {
    tenantId,
    companyName,
    seats,
    depts: [],
    users: [],
    roles: [],
    posts: [],
    notices: [],
    operationLogs: [],
    loginLogs: [],
    leaves: [],
    demoRows: [],
  }
}
