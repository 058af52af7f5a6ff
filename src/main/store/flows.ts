import type { Sql } from './database'

export async function listFlowSources(sql: Sql): Promise<Map<string, string>> {
  const rows = await sql.all<{ key: string; source: string }>('SELECT key, source FROM flows ORDER BY key')
  return new Map(rows.map(({ key, source }) => [key, source]))
}

export async function putFlowSource(sql: Sql, key: string, source: string): Promise<void> {
  await sql.run('INSERT OR REPLACE INTO flows (key, source) VALUES (?, ?)', key, source)
}

export async function deleteFlowSource(sql: Sql, key: string): Promise<void> {
  await sql.run('DELETE FROM flows WHERE key = ?', key)
}
