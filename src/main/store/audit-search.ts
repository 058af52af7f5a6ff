import type { AuditFilter } from '@shared/contract/audit'
import type { Identity } from '@shared/identity'
import { linkColumns, type Link } from './audit'
import type { Sql } from './database'

/** Finds the text as JSON spells it, so that only the entries which may hold it in a value are parsed. */
function storedPattern(text: string): string {
  return `%${JSON.stringify(text)
    .slice(1, -1)
    .replaceAll(/[\\%_]/g, '\\$&')}%`
}

/** Outside its values an entry is all ASCII, so a text that starts otherwise is in a value wherever it is found. */
const isOnlyInValues = /^\P{ASCII}/u

/** The numbers of the rows that fit, oldest first. One reading of the log thus gives both a page and the total. */
export async function findSequences(
  sql: Sql,
  identity: Identity,
  { text, outcome, from, until }: AuditFilter,
): Promise<number[]> {
  const found = await sql.get<{ sequences: string }>(
    String.raw`SELECT json_group_array(sequence) AS sequences FROM (
       SELECT sequence FROM audit WHERE identity_id = ?1
         AND (?2 = '' OR entry LIKE ?6 ESCAPE '\')
         AND (?3 IS NULL OR json_valid(entry) AND entry ->> 'outcome' = ?3)
         AND (?4 IS NULL OR json_valid(entry) AND entry ->> 'at' >= ?4)
         AND (?5 IS NULL OR json_valid(entry) AND entry ->> 'at' < ?5)
         AND (?2 = '' OR ?7 OR json_valid(entry)
           AND EXISTS (SELECT 1 FROM json_tree(entry) WHERE type = 'text' AND instr(lower(atom), lower(?2))))
       ORDER BY sequence)`,
    identity.id,
    text,
    outcome,
    from,
    until,
    storedPattern(text),
    Number(isOnlyInValues.test(text)),
  )
  return JSON.parse(found?.sequences ?? '[]') as number[]
}

/** Oldest first. One that is no longer JSON is left out. */
export function readLinks(sql: Sql, identity: Identity, sequences: readonly number[]): Promise<Link[]> {
  return sql.all(
    `SELECT ${linkColumns} FROM audit
     WHERE identity_id = ? AND sequence IN (SELECT value FROM json_each(?)) AND json_valid(entry) ORDER BY sequence`,
    identity.id,
    JSON.stringify(sequences),
  )
}
