import type { Company } from './company'

export const defaultTenantId = '000000'
export const superAdminId = '1'
export const superAdminRoleId = '1'
export const rootDeptId = '100'

/** Hands out the next 19-digit id. */
export function nextId(company: Pick<Company, 'lastId'>): string {
  // An odd step, so that an id which has passed through a float names no record.
  company.lastId = String(BigInt(company.lastId) + 4_194_305n)
  return company.lastId
}
