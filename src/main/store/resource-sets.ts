import type { Identity } from '@shared/identity'
import type { ResourceSet } from '@shared/resource'
import type { Sql } from './database'

export async function listResourceSets(
  sql: Sql,
  identity: Identity,
): Promise<{ name: string; resources: string[] }[]> {
  const rows = await sql.all<{ name: string; resources: string }>(
    'SELECT name, resources FROM resource_sets WHERE identity_id = ? ORDER BY name',
    identity.id,
  )
  return rows.map(({ name, resources }) => ({ name, resources: JSON.parse(resources) as string[] }))
}

export async function putResourceSet(
  sql: Sql,
  identity: Identity,
  name: string,
  resources: ResourceSet,
): Promise<void> {
  await sql.run(
    'INSERT OR REPLACE INTO resource_sets (identity_id, name, resources) VALUES (?, ?, ?)',
    identity.id,
    name,
    JSON.stringify(resources),
  )
}

export async function deleteResourceSet(sql: Sql, identity: Identity, name: string): Promise<void> {
  await sql.run('DELETE FROM resource_sets WHERE identity_id = ? AND name = ?', identity.id, name)
}
