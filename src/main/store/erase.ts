import type { Identity } from '@shared/identity'
import { withConnection } from './backup-check'
import type { Database, Sql } from './database'
import { withLargeCache } from './large-cache'
import { emptyLog, rewriteIndex } from './word-index'

const quoted = (name: string): string => `"${name.replaceAll('"', '""')}"`

async function names(sql: Sql, query: string): Promise<string[]> {
  return (await sql.all<{ name: string }>(query)).map(({ name }) => name)
}

/**
 * Found from the schema, so that a table added later is covered. Indexes come after the tables that feed them.
 * Later tables come first, since a cascade into them is slower than a scan.
 */
function tablesWithIdentity(sql: Sql): Promise<string[]> {
  return names(
    sql,
    `SELECT list.name FROM pragma_table_list AS list JOIN sqlite_schema AS made USING (name), pragma_table_info(list.name) AS info
     WHERE list.schema = 'main' AND list.type IN ('table', 'virtual') AND info.name = 'identity_id'
     ORDER BY list.type, made.rowid DESC`,
  )
}

export async function listConversationIds(sql: Sql, identity: Identity): Promise<string[]> {
  const rows = await sql.all<{ id: string }>(
    'SELECT id FROM conversations WHERE identity_id = ? AND deleted_at IS NULL',
    identity.id,
  )
  return rows.map(({ id }) => id)
}

async function deleteRows(sql: Sql, identity: Identity, kept: readonly string[]): Promise<void> {
  await sql.script('PRAGMA defer_foreign_keys = ON')
  for (const table of await tablesWithIdentity(sql)) {
    if (!kept.includes(table))
      await sql.run(`DELETE FROM ${quoted(table)} WHERE identity_id = ?`, identity.id)
  }
  await sql.run('DELETE FROM accounts WHERE id = ?', identity.id)
  const indexes = await names(
    sql,
    `SELECT name FROM sqlite_schema WHERE sql GLOB 'CREATE VIRTUAL TABLE*USING fts5[ (]*'`,
  )
  for (const index of indexes) await rewriteIndex(sql, quoted(index))
}

/** Deletes the identity's rows, and rebuilds the file without them. False if a reader kept the old pages alive. */
export async function eraseRows(db: Database, identity: Identity, kept: readonly string[]): Promise<boolean> {
  await withLargeCache(db, () => db.transaction((sql) => deleteRows(sql, identity, kept)))
  await db.script('VACUUM')
  return emptyLog(db)
}

/** The same, in a copy of the database of any version. */
export function eraseRowsInFile(path: string, identity: Identity, kept: readonly string[]): Promise<boolean> {
  return withConnection(path, async (db) => {
    await db.script('PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON')
    return eraseRows(db, identity, kept)
  })
}
