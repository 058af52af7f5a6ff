import type { Agent, Pack } from '@shared/agent'
import type { Skill } from '@shared/skill'
import type { Sql } from './database'

export interface DefinitionOf {
  agent: Agent
  pack: Pack
  skill: Skill
}
export type DefinitionKind = keyof DefinitionOf

export async function libraryRevision(sql: Sql): Promise<number> {
  return (await sql.get<{ revision: number }>('SELECT revision FROM library_revision'))?.revision ?? 0
}

export async function advanceLibraryRevision(sql: Sql): Promise<void> {
  await sql.run('UPDATE library_revision SET revision = revision + 1')
}

export async function listDefinitions<Kind extends DefinitionKind>(
  sql: Sql,
  kind: Kind,
): Promise<Map<string, DefinitionOf[Kind]>> {
  const rows = await sql.all<{ key: string; definition: string }>(
    'SELECT key, definition FROM definitions WHERE kind = ? ORDER BY key',
    kind,
  )
  return new Map(rows.map(({ key, definition }) => [key, JSON.parse(definition) as DefinitionOf[Kind]]))
}

export async function putDefinition<Kind extends DefinitionKind>(
  sql: Sql,
  kind: Kind,
  key: string,
  definition: DefinitionOf[Kind],
): Promise<void> {
  await sql.run(
    'INSERT OR REPLACE INTO definitions (kind, key, definition) VALUES (?, ?, ?)',
    kind,
    key,
    JSON.stringify(definition),
  )
}

export async function deleteDefinition(sql: Sql, kind: DefinitionKind, key: string): Promise<void> {
  await sql.run('DELETE FROM definitions WHERE kind = ? AND key = ?', kind, key)
}
