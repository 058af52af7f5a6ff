import type { Operation, PackedOperation } from '@shared/operation'
import type { Sql } from './database'

export interface StoredOperation extends PackedOperation {
  readonly reviewed: boolean
}

export async function listOperations(sql: Sql): Promise<StoredOperation[]> {
  const rows = await sql.all<{ backend: string; definition: string; reviewed: number }>(
    'SELECT backend, definition, reviewed FROM operations ORDER BY name',
  )
  return rows.map(({ backend, definition, reviewed }) => ({
    backend,
    operation: JSON.parse(definition) as Operation,
    reviewed: reviewed === 1,
  }))
}

export async function saveOperation(
  sql: Sql,
  { backend, operation, reviewed }: StoredOperation,
): Promise<void> {
  await sql.run(
    'INSERT OR REPLACE INTO operations (name, backend, definition, reviewed) VALUES (?, ?, ?, ?)',
    operation.name,
    backend,
    JSON.stringify(operation),
    Number(reviewed),
  )
}

export async function deleteOperation(sql: Sql, name: string): Promise<void> {
  await sql.run('DELETE FROM operations WHERE name = ?', name)
}
