import type { Backup, backupContract, BackupKind } from '@shared/contract/backup'
import type { Routes } from '../dispatch'
import type { FailureLog } from '../log/failure-log'
import { withConnection } from '../store/backup-check'
import { BackupFolder, removeDatabase } from '../store/backup-folder'
import { databasePath } from '../store/open'
import { dismissDamage, readDamage } from './damage'
import { endUpload, readPiece, uploadPiece } from './pieces'
import type { WhileClosed } from './restartable'
import { restore, type RestoreNeeds } from './restore'

const dayMs = 24 * 60 * 60 * 1000
const lookEveryMs = 10 * 60 * 1000

export interface Backups {
  readonly routes: Routes<typeof backupContract>
  close(): Promise<void>
}

function backUp(dataFolder: string, kind: BackupKind): Promise<Backup> {
  return withConnection(databasePath(dataFolder), (db) => new BackupFolder(dataFolder).add(kind, db))
}

/** Not while damage is unanswered: copies of the empty database would push out the good ones. */
export async function backUpIfDue(dataFolder: string, now: number): Promise<void> {
  const latest = (await new BackupFolder(dataFolder).list()).find(({ kind }) => kind === 'daily')
  const isDue = !latest || Math.abs(now - latest.createdAt) >= dayMs
  if (isDue && !(await readDamage(dataFolder))) await backUp(dataFolder, 'daily')
}

export function createBackups(needs: RestoreNeeds, log: FailureLog, whileClosed: WhileClosed): Backups {
  const { dataFolder, hasWindow } = needs.host
  const backups = new BackupFolder(dataFolder)

  let daily = Promise.resolve()
  function look(): void {
    daily = daily
      .then(() => backUpIfDue(dataFolder, Date.now()))
      .catch((error: unknown) => log.error('daily backup', error))
  }
  const timer = hasWindow ? setInterval(look, lookEveryMs).unref() : undefined

  return {
    routes: {
      'backup.list': () => backups.list(),
      'backup.create': () => backUp(dataFolder, 'manual'),
      'backup.delete': async ({ name }) => removeDatabase(backups.pathOf((await backups.get(name)).name)),
      'backup.restore': ({ name }, identity) => restore(needs, whileClosed, identity, name),
      'backup.readPiece': async ({ name, offset }) => ({
        base64: (await readPiece(backups, name, offset)).toString('base64'),
      }),
      'backup.uploadPiece': ({ uploadId, offset, base64 }) =>
        uploadPiece(backups, uploadId, offset, Buffer.from(base64, 'base64')),
      'backup.endUpload': ({ uploadId }) => endUpload(backups, uploadId),
      'backup.damage': () => readDamage(dataFolder),
      'backup.dismissDamage': () => dismissDamage(dataFolder),
    },
    close() {
      clearInterval(timer)
      return daily
    },
  }
}
