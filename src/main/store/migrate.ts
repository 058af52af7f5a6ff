import { basename } from 'node:path'
import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import type { Database, Sql } from './database'

export interface Migration {
  readonly name: string
  readonly script: string
}

const files = import.meta.glob<string>('./migrations/*.sql', {
  query: '?raw',
  import: 'default',
  eager: true,
})

export const migrations: readonly Migration[] = Object.entries(files)
  .map(([path, script]) => ({ name: basename(path, '.sql'), script }))
  .toSorted((a, b) => (a.name < b.name ? -1 : 1))

async function missingMigrations(sql: Sql, known: readonly Migration[]): Promise<Migration[]> {
  const applied = await sql.all<{ name: string }>('SELECT name FROM migrations')
  if (applied.some(({ name }) => !known.some((migration) => migration.name === name))) {
    throw new Problem(
      'store_too_new',
      phrase(
        '这份数据由更新版本的 Deskhand 写入，未作任何改动。请升级 Deskhand 后再打开。',
        'This data was written by a newer Deskhand, and was left as it is. Upgrade Deskhand to open it.',
      ),
    )
  }
  return known.filter((migration) => !applied.some(({ name }) => name === migration.name))
}

/**
 * Applies all that is missing in one transaction, so that a crash leaves the older version whole.
 * `beforeUpgrade` runs first, unless the database is new.
 */
export async function migrate(
  db: Database,
  known: readonly Migration[] = migrations,
  beforeUpgrade?: () => Promise<unknown>,
): Promise<void> {
  await db.script('CREATE TABLE IF NOT EXISTS migrations (name TEXT PRIMARY KEY) STRICT')
  const missing = await missingMigrations(db, known)
  if (missing.length === 0) return
  if (missing.length < known.length) await beforeUpgrade?.()

  await db.transaction(async (sql) => {
    // Asked again under the write lock, since another process may have migrated meanwhile.
    for (const { name, script } of await missingMigrations(sql, known)) {
      await sql.script(script)
      await sql.run('INSERT INTO migrations (name) VALUES (?)', name)
    }
  })
}
