import type { Identity } from '@shared/identity'
import type { Sql } from './database'

export interface StoredToken {
  readonly id: string
  readonly name: string
  readonly hash: string
  readonly createdAt: number
  readonly lastUsedAt: number | null
}

export function listTokens(sql: Sql, identity: Identity): Promise<StoredToken[]> {
  return sql.all<StoredToken>(
    `SELECT id, name, hash, created_at AS createdAt, last_used_at AS lastUsedAt
     FROM mcp_tokens WHERE identity_id = ? ORDER BY name`,
    identity.id,
  )
}

/** False if the identity already has a token of that name. */
export async function insertToken(
  sql: Sql,
  identity: Identity,
  { id, name, hash, createdAt }: Omit<StoredToken, 'lastUsedAt'>,
): Promise<boolean> {
  const inserted = await sql.run(
    'INSERT OR IGNORE INTO mcp_tokens (id, identity_id, name, hash, created_at) VALUES (?, ?, ?, ?, ?)',
    id,
    identity.id,
    name,
    hash,
    createdAt,
  )
  return inserted > 0
}

export async function touchToken(sql: Sql, id: string, now: number): Promise<void> {
  await sql.run('UPDATE mcp_tokens SET last_used_at = ? WHERE id = ?', now, id)
}

export async function deleteToken(sql: Sql, identity: Identity, id: string): Promise<void> {
  await sql.run('DELETE FROM mcp_tokens WHERE identity_id = ? AND id = ?', identity.id, id)
}
