import type { Company, CompanyStorage } from '@main/demo/company/company'
import { seedCompany } from '@main/demo/company/seed'

/** A company that lasts as long as the process. */
export function memoryStorage(company: Company = seedCompany()): CompanyStorage {
  let current = company
  return {
    read: async () => current,
    async update(change) {
      const copy = structuredClone(current)
      const result = change(copy)
      current = copy
      return result
    },
  }
}
