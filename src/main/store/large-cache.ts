import type { Sql } from './database'

const kibibytes = { usual: 2000, large: 128 * 1024 }

/** Work on a whole database visits the pages of its indexes at random, and the usual cache holds few of them. */
export async function withLargeCache<Value>(sql: Sql, work: () => Promise<Value>): Promise<Value> {
  await sql.script(`PRAGMA cache_size = -${kibibytes.large}`)
  try {
    return await work()
  } finally {
    await sql.script(`PRAGMA cache_size = -${kibibytes.usual}`)
  }
}
