import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import pRetry from 'p-retry'
import { isProblem } from '@shared/problem'
import { BackupFolder } from './backup-folder'
import { Database } from './database'
import { migrate, migrations } from './migrate'
import { unwritable } from './store-problem'

export const busyTimeoutMs = 10_000

export const databasePath = (dataFolder: string): string => join(dataFolder, 'deskhand.db')

// FULL, because "stored before the call leaves" must also hold when the power fails.
const pragmas = `
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = FULL;
  PRAGMA foreign_keys = ON;
  PRAGMA secure_delete = ON;`

/** With no folder, the database lives in memory. */
export async function openDatabase(dataFolder: string | null): Promise<Database> {
  if (dataFolder) {
    await mkdir(dataFolder, { recursive: true, mode: 0o700 }).catch((error: Error) => {
      throw unwritable(dataFolder, error)
    })
  }
  const db = await Database.connect(dataFolder ? databasePath(dataFolder) : ':memory:', busyTimeoutMs)
  try {
    // SQLite does not wait its turn when two processes switch a new file to WAL at once.
    await pRetry(() => db.script(pragmas), {
      retries: 6,
      minTimeout: 20,
      randomize: true,
      shouldRetry: ({ error }) => isProblem(error, 'store_busy'),
    })
    await migrate(db, migrations, async () => dataFolder && new BackupFolder(dataFolder).add('upgrade', db))
    return db
  } catch (error) {
    await db.close()
    throw error
  }
}
