/** Invented accounts of the demo company, each with different rights. The first is its administrator. */
export const demoAccounts: readonly {
  tenantId: string
  userName: string
  password: string
  title: { zh: string; en: string }
}[] = [
  {
    tenantId: '000000',
    userName: 'admin',
    password: 'admin123',
    title: { zh: '超级管理员', en: 'Super administrator' },
  },
  {
    tenantId: '000000',
    userName: 'hr',
    password: 'hr123456',
    title: { zh: '人事经理（仅深圳总公司）', en: 'HR manager (head office only)' },
  },
  {
    tenantId: '000000',
    userName: 'clerk',
    password: 'clerk123',
    title: { zh: '普通员工', en: 'Clerk' },
  },
  {
    tenantId: '100001',
    userName: 'admin',
    password: 'tenant123',
    title: { zh: '另一租户的管理员', en: 'Administrator of another tenant' },
  },
]
