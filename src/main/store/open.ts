import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import pRetry from 'p-retry'
import { isProblem } from '@shared/problem'
import { Database } from './database'
import { migrate } from './migrate'
import { unwritable } from './store-problem'

const busyTimeoutMs = 10_000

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
  const db = await Database.connect(dataFolder ? join(dataFolder, 'deskhand.db') : ':memory:', busyTimeoutMs)
  try {
    // SQLite does not wait its turn when two processes switch a new file to WAL at once.
    await pRetry(() => db.script(pragmas), {
      retries: 6,
      minTimeout: 20,
      randomize: true,
      shouldRetry: ({ error }) => isProblem(error, 'store_busy'),
    })
    await migrate(db)
    return db
  } catch (error) {
    await db.close()
    throw error
  }
}
