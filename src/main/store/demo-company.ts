import type { Sql } from './database'

/** `data` is null if the caller already holds this version. */
export function readDemoCompany(
  sql: Sql,
  knownVersion: number,
): Promise<{ version: number; data: string | null } | undefined> {
  return sql.get('SELECT version, iif(version = ?, NULL, data) AS data FROM demo_company', knownVersion)
}

export async function writeDemoCompany(sql: Sql, version: number, data: string): Promise<void> {
  await sql.run('INSERT OR REPLACE INTO demo_company (id, version, data) VALUES (1, ?, ?)', version, data)
}
