import { rename, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { isProblem } from '@shared/problem'
import { isWhole, withConnection } from './backup-check'
import { BackupFolder, fileSuffixes } from './backup-folder'
import { adoptAuditLog, withBackup } from './backup-rows'
import type { Database } from './database'
import { databasePath, openDatabase } from './open'
import { fileProblem } from './store-problem'

/** No route answers without these. Reading every page would make each start as slow as the data is large. */
const vitalTables = ['settings', 'accounts']

/** SQLite takes a file of no bytes for a new database. Backups show that it once held data. */
async function wasEmptied(dataFolder: string): Promise<boolean> {
  const file = await stat(databasePath(dataFolder)).catch(() => undefined)
  return file?.size === 0 && (await new BackupFolder(dataFolder).list()).length > 0
}

/** Undefined if the database is too damaged to start on. */
export async function openUnlessDamaged(dataFolder: string): Promise<Database | undefined> {
  if (await wasEmptied(dataFolder)) return undefined
  const db = await openDatabase(dataFolder).catch((error: unknown) =>
    isProblem(error, 'store_damaged') ? undefined : Promise.reject(error),
  )
  for (const table of vitalTables)
    if (db && !(await isWhole(db, table))) return db.close().then(() => undefined)
  return db
}

/** Of two processes that find the damage at once, the second must not move the new database aside. */
export function oneProcessAtATime<Value>(dataFolder: string, work: () => Promise<Value>): Promise<Value> {
  return withConnection(join(dataFolder, 'repair.lock'), async (lock) => {
    await lock.script('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE')
    return work()
  })
}

/** Moves the closed database to `aside`, and starts a new one with its audit log, if that can still be read. */
export async function startAfresh(dataFolder: string, aside: string): Promise<void> {
  for (const suffix of fileSuffixes) {
    await rename(databasePath(dataFolder) + suffix, aside + suffix).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ENOENT') throw fileProblem(error, dataFolder)
    })
  }
  const db = await openDatabase(dataFolder)
  // `deskhand audit verify` tells of a log that was lost.
  await withBackup(db, aside, adoptAuditLog).catch(() => undefined)
  await db.close()
}
