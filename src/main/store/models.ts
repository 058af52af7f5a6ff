import type { EndpointSettings, ModelSettings } from '@shared/contract/models'
import type { Sql } from './database'

export interface StoredEndpoint extends EndpointSettings {
  readonly id: string
  readonly hasKey: boolean
  /** Grows with every save, so that a new key makes a new client. */
  readonly revision: number
}

export interface StoredModel extends ModelSettings {
  readonly id: string
  readonly endpointId: string
}

export async function listEndpoints(sql: Sql): Promise<StoredEndpoint[]> {
  const rows = await sql.all<{ id: string; settings: string; hasKey: number; revision: number }>(
    'SELECT id, settings, has_key AS hasKey, revision FROM model_endpoints ORDER BY rowid',
  )
  return rows.map(({ settings, hasKey, ...row }) => ({
    ...(JSON.parse(settings) as EndpointSettings),
    ...row,
    hasKey: hasKey === 1,
  }))
}

export async function saveEndpoint(
  sql: Sql,
  id: string,
  settings: EndpointSettings,
  hasKey: boolean,
): Promise<void> {
  await sql.run(
    `INSERT INTO model_endpoints (id, settings, has_key, revision) VALUES (?, ?, ?, 1)
     ON CONFLICT DO UPDATE SET settings = excluded.settings, has_key = excluded.has_key, revision = revision + 1`,
    id,
    JSON.stringify(settings),
    Number(hasKey),
  )
}

export async function deleteEndpoint(sql: Sql, id: string): Promise<void> {
  await sql.run('DELETE FROM model_endpoints WHERE id = ?', id)
}

export async function listModels(sql: Sql): Promise<StoredModel[]> {
  const rows = await sql.all<{ id: string; endpointId: string; settings: string }>(
    'SELECT id, endpoint_id AS endpointId, settings FROM models ORDER BY rowid',
  )
  return rows.map(({ settings, ...row }) => ({ ...(JSON.parse(settings) as ModelSettings), ...row }))
}

export async function saveModel(sql: Sql, { id, endpointId, ...settings }: StoredModel): Promise<void> {
  await sql.run(
    `INSERT INTO models (id, endpoint_id, settings) VALUES (?, ?, ?)
     ON CONFLICT DO UPDATE SET endpoint_id = excluded.endpoint_id, settings = excluded.settings`,
    id,
    endpointId,
    JSON.stringify(settings),
  )
}

export async function deleteModel(sql: Sql, id: string): Promise<void> {
  await sql.run('DELETE FROM models WHERE id = ?', id)
}
