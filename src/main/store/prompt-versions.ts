import type { PromptVersion } from '@shared/agent'
import type { Sql } from './database'

/** Newest first. */
export function listPromptVersions(sql: Sql, agentKey: string): Promise<PromptVersion[]> {
  return sql.all(
    `SELECT version, prompt, created_at AS createdAt FROM prompt_versions
     WHERE agent_key = ? ORDER BY version DESC`,
    agentKey,
  )
}

export async function latestPromptVersions(sql: Sql): Promise<Map<string, Omit<PromptVersion, 'createdAt'>>> {
  const rows = await sql.all<{ key: string; version: number; prompt: string }>(
    'SELECT agent_key AS key, max(version) AS version, prompt FROM prompt_versions GROUP BY agent_key',
  )
  return new Map(rows.map(({ key, ...latest }) => [key, latest]))
}

/** Keeps a version that is already there. */
export async function addPromptVersion(
  sql: Sql,
  agentKey: string,
  version: number,
  prompt: string,
): Promise<void> {
  await sql.run(
    'INSERT OR IGNORE INTO prompt_versions (agent_key, version, prompt, created_at) VALUES (?, ?, ?, ?)',
    agentKey,
    version,
    prompt,
    Date.now(),
  )
}

export async function deletePromptVersions(sql: Sql, agentKey: string): Promise<void> {
  await sql.run('DELETE FROM prompt_versions WHERE agent_key = ?', agentKey)
}
