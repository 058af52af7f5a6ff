import type { Sql } from './database'
import type { Write } from './write'

/** One row of the chain. The entry is hashed as the very text that is stored. */
export interface Link {
  readonly sequence: number
  readonly identityId: string
  readonly entry: string
  readonly hash: string
}
export type Tip = Pick<Link, 'sequence' | 'hash'>

export const linkColumns = 'sequence, identity_id AS identityId, entry, hash'

/** The last number that was given out, and the last row's hash. An empty log has 0 and ''. */
export async function readTip(sql: Sql): Promise<Tip> {
  const tip = await sql.get<Tip>(
    `SELECT max(ifnull((SELECT seq FROM sqlite_sequence WHERE name = 'audit'), 0),
                ifnull((SELECT max(sequence) FROM audit), 0)) AS sequence,
            ifnull((SELECT hash FROM audit ORDER BY sequence DESC LIMIT 1), '') AS hash`,
  )
  return tip as Tip
}

/** It requires that no other link has taken its number. */
export function linkInsert({ sequence, identityId, entry, hash }: Link): Write {
  const values = [sequence, identityId, entry, hash]
  return { sql: 'INSERT OR IGNORE INTO audit VALUES (?, ?, ?, ?)', values, isRequired: true }
}

export async function holdsLink(sql: Sql, { sequence, hash }: Tip): Promise<boolean> {
  return (await sql.get('SELECT 1 FROM audit WHERE sequence = ? AND hash = ?', sequence, hash)) !== undefined
}

export function linksAfter(sql: Sql, sequence: number, limit: number): Promise<Link[]> {
  return sql.all(
    `SELECT ${linkColumns} FROM audit WHERE sequence > ? ORDER BY sequence LIMIT ?`,
    sequence,
    limit,
  )
}
