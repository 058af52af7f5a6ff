import type { AuditFilter } from '@shared/contract/audit'
import type { Identity } from '@shared/identity'
import { linkColumns, type Link } from './audit'
import type { Sql, SqlValue } from './database'

const fitting = `FROM audit WHERE identity_id = ?1 AND json_valid(entry)
  AND (?2 = '' OR EXISTS (SELECT 1 FROM json_tree(entry) WHERE type = 'text' AND instr(lower(atom), lower(?2))))
  AND (?3 IS NULL OR entry ->> 'outcome' = ?3)
  AND (?4 IS NULL OR entry ->> 'at' >= ?4) AND (?5 IS NULL OR entry ->> 'at' < ?5)`

function valuesOf({ id }: Identity, { text, outcome, from, until }: AuditFilter): SqlValue[] {
  return [id, text, outcome, from, until]
}

export async function countLinks(sql: Sql, identity: Identity, filter: AuditFilter): Promise<number> {
  const row = await sql.get<{ total: number }>(
    `SELECT count(*) AS total ${fitting}`,
    ...valuesOf(identity, filter),
  )
  return row?.total ?? 0
}

export function listLinks(
  sql: Sql,
  identity: Identity,
  filter: AuditFilter,
  { offset, limit }: { offset: number; limit: number },
): Promise<Link[]> {
  return sql.all(
    `SELECT ${linkColumns} ${fitting} ORDER BY sequence DESC LIMIT ?6 OFFSET ?7`,
    ...valuesOf(identity, filter),
    limit,
    offset,
  )
}
