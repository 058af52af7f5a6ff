import type { Identity } from '@shared/identity'
import type { Sql } from './database'

export interface StoredContact {
  readonly number: number
  readonly value: string
}

export async function addContacts(sql: Sql, identity: Identity, values: readonly string[]): Promise<void> {
  // Not OR IGNORE, which would use up a number, and so write, for each value that is already there.
  await sql.run(
    `INSERT INTO placeholders (identity_id, value) SELECT ?1, found.value FROM json_each(?2) AS found
     WHERE NOT EXISTS (SELECT 1 FROM placeholders WHERE identity_id = ?1 AND value = found.value)`,
    identity.id,
    JSON.stringify([...new Set(values)]),
  )
}

export function contactsAfter(sql: Sql, identity: Identity, number: number): Promise<StoredContact[]> {
  // The plus keeps SQLite on the primary key, where it reads only what is new.
  return sql.all(
    'SELECT number, value FROM placeholders WHERE number > ? AND +identity_id = ? ORDER BY number',
    number,
    identity.id,
  )
}
