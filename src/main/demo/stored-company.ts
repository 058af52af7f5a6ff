import type { Database, Sql } from '../store/database'
import { readDemoCompany, writeDemoCompany } from '../store/demo-company'
import type { Company, CompanyStorage } from './company/company'
import { seedCompany } from './company/seed'

/** Each process runs a stand-in of its own, and all of them serve the one company in the database. */
export function storedCompany(db: Database): CompanyStorage {
  let known: { version: number; company: Company } | undefined

  /** Until its first change the company is the seed, and nothing is stored. */
  async function latest(sql: Sql): Promise<{ version: number; company: Company }> {
    const before = known
    const row = await readDemoCompany(sql, before?.version ?? 0)
    if (row?.data) return (known = { version: row.version, company: JSON.parse(row.data) as Company })
    return before ?? (known = { version: 0, company: seedCompany() })
  }

  return {
    read: async () => (await latest(db)).company,
    update: (change) =>
      db.transaction(async (sql) => {
        const { version, company } = await latest(sql)
        const copy = structuredClone(company)
        const result = change(copy)
        await writeDemoCompany(sql, version + 1, JSON.stringify(copy))
        return result
      }),
  }
}
