import type { Identity } from '@shared/identity'
import { Database, type Sql } from './database'

const busyTimeoutMs = 10_000

const quoted = (name: string): string => `"${name.replaceAll('"', '""')}"`

async function names(sql: Sql, query: string): Promise<string[]> {
  return (await sql.all<{ name: string }>(query)).map(({ name }) => name)
}

/** Found from the schema, so that a table added later is covered. Indexes come after the tables that feed them. */
function tablesWithIdentity(sql: Sql): Promise<string[]> {
  return names(
    sql,
    `SELECT list.name FROM pragma_table_list AS list, pragma_table_info(list.name) AS info
     WHERE list.schema = 'main' AND list.type IN ('table', 'virtual') AND info.name = 'identity_id' ORDER BY list.type`,
  )
}

export async function listConversationIds(sql: Sql, identity: Identity): Promise<string[]> {
  const rows = await sql.all<{ id: string }>(
    'SELECT id FROM conversations WHERE identity_id = ? AND deleted_at IS NULL',
    identity.id,
  )
  return rows.map(({ id }) => id)
}

/** Deletes the identity's rows, and rebuilds the file without them. False if a reader kept the old pages alive. */
export async function eraseRows(db: Database, identity: Identity, kept: readonly string[]): Promise<boolean> {
  await db.transaction(async (sql) => {
    await sql.script('PRAGMA defer_foreign_keys = ON')
    for (const table of await tablesWithIdentity(sql)) {
      if (!kept.includes(table))
        await sql.run(`DELETE FROM ${quoted(table)} WHERE identity_id = ?`, identity.id)
    }
    await sql.run('DELETE FROM accounts WHERE id = ?', identity.id)
    // A full-text index keeps the words of deleted rows until it is merged.
    const indexes = await names(
      sql,
      `SELECT name FROM sqlite_schema WHERE sql GLOB 'CREATE VIRTUAL TABLE*USING fts5[ (]*'`,
    )
    for (const index of indexes.map(quoted))
      await sql.script(`INSERT INTO ${index} (${index}) VALUES ('optimize')`)
  })
  await db.script('VACUUM')
  return (await db.get<{ busy: number }>('PRAGMA wal_checkpoint(TRUNCATE)'))?.busy === 0
}

/** The same, in a copy of the database of any version. */
export async function eraseRowsInFile(
  path: string,
  identity: Identity,
  kept: readonly string[],
): Promise<boolean> {
  const db = await Database.connect(path, busyTimeoutMs)
  try {
    await db.script('PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON')
    return await eraseRows(db, identity, kept)
  } finally {
    await db.close()
  }
}
