import { join } from 'node:path'
import { memorySecrets } from '@main/secrets/memory'
import { Database } from '@main/store/database'

export const keychain = () => ({ ...memorySecrets(), storage: async () => 'keychain' })

/** Works on the database of a data folder as its owner could, with any SQLite client. */
export async function withDatabase(dataFolder, work, file = 'deskhand.db') {
  const db = await Database.connect(join(dataFolder, file), 5000)
  try {
    return await work(db)
  } finally {
    await db.close()
  }
}

export const tamper = (dataFolder, statements) =>
  withDatabase(dataFolder, (db) =>
    db.script(
      `DROP TRIGGER IF EXISTS audit_no_update; DROP TRIGGER IF EXISTS audit_no_delete; ${statements}`,
    ),
  )
