import type { AuditFilter } from '@shared/contract/audit'
import type { Identity } from '@shared/identity'
import type { Sql, SqlValue } from './database'

/** One row of the chain. The entry is hashed as the very text that is stored. */
export interface Link {
  readonly sequence: number
  readonly identityId: string
  readonly entry: string
  readonly hash: string
}
export type Tip = Pick<Link, 'sequence' | 'hash'>

const columns = 'sequence, identity_id AS identityId, entry, hash'

/** The last number that was given out, and the last row's hash. An empty log has 0 and ''. */
export async function readTip(sql: Sql): Promise<Tip> {
  const tip = await sql.get<Tip>(
    `SELECT max(ifnull((SELECT seq FROM sqlite_sequence WHERE name = 'audit'), 0),
                ifnull((SELECT max(sequence) FROM audit), 0)) AS sequence,
            ifnull((SELECT hash FROM audit ORDER BY sequence DESC LIMIT 1), '') AS hash`,
  )
  return tip as Tip
}

export async function insertLink(sql: Sql, { sequence, identityId, entry, hash }: Link): Promise<void> {
  await sql.run('INSERT INTO audit VALUES (?, ?, ?, ?)', sequence, identityId, entry, hash)
}

export async function holdsLink(sql: Sql, { sequence, hash }: Tip): Promise<boolean> {
  return (await sql.get('SELECT 1 FROM audit WHERE sequence = ? AND hash = ?', sequence, hash)) !== undefined
}

export function linksAfter(sql: Sql, sequence: number, limit: number): Promise<Link[]> {
  return sql.all(`SELECT ${columns} FROM audit WHERE sequence > ? ORDER BY sequence LIMIT ?`, sequence, limit)
}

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
    `SELECT ${columns} ${fitting} ORDER BY sequence DESC LIMIT ?6 OFFSET ?7`,
    ...valuesOf(identity, filter),
    limit,
    offset,
  )
}
