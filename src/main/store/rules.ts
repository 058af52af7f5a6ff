import type { Identity } from '@shared/identity'
import type { Rule } from '@shared/rule'
import type { Sql } from './database'

export interface StoredRule extends Rule {
  readonly definitionHash: string | null
}

export function listRules(sql: Sql, identity: Identity): Promise<StoredRule[]> {
  return sql.all<StoredRule>(
    'SELECT pattern, decision, definition_hash AS definitionHash FROM rules WHERE identity_id = ? ORDER BY pattern',
    identity.id,
  )
}

export async function saveRule(sql: Sql, identity: Identity, rule: StoredRule): Promise<void> {
  await sql.run(
    'INSERT OR REPLACE INTO rules (identity_id, pattern, decision, definition_hash) VALUES (?, ?, ?, ?)',
    identity.id,
    rule.pattern,
    rule.decision,
    rule.definitionHash,
  )
}

export async function deleteRule(sql: Sql, identity: Identity, pattern: string): Promise<void> {
  await sql.run('DELETE FROM rules WHERE identity_id = ? AND pattern = ?', identity.id, pattern)
}
