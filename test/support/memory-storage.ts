import type { Company, CompanyStorage } from './company'
import { seedCompany } from './seed'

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
