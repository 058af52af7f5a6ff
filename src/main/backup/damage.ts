import type { Damage } from '@shared/contract/backup'
import { phrase } from '@shared/phrase'
import { vaultFolder } from '../secrets/vault-folder'
import { oneProcessAtATime, openUnlessDamaged, startAfresh } from '../store/backup-damage'
import { BackupFolder } from '../store/backup-folder'
import type { Database } from '../store/database'
import { openDatabase } from '../store/open'

/** Holds the name of the file that was kept aside, until the person has answered. */
const noticeFile = 'damage-notice'

/** Gives the name under which the damaged database is kept. */
export async function keepDamagedAside(dataFolder: string): Promise<string> {
  const backups = new BackupFolder(dataFolder)
  const name = await backups.newName('damaged')
  // First, so that no crash can leave an empty database with nothing to explain it.
  await vaultFolder(dataFolder).write(noticeFile, name)
  await startAfresh(dataFolder, backups.pathOf(name))
  return name
}

export async function openOrStartAfresh(dataFolder: string): Promise<Database> {
  return (
    (await openUnlessDamaged(dataFolder)) ??
    oneProcessAtATime(dataFolder, async () => {
      const repaired = await openUnlessDamaged(dataFolder)
      if (repaired) return repaired
      await keepDamagedAside(dataFolder)
      return openDatabase(dataFolder)
    })
  )
}

export async function readDamage(dataFolder: string): Promise<Damage | null> {
  const name = await vaultFolder(dataFolder).read(noticeFile)
  if (!name) return null
  const backups = new BackupFolder(dataFolder)
  const path = backups.pathOf(name)
  // A backup made since then holds only the new database.
  const all = await backups.list()
  const earlier = all.slice(all.findIndex((backup) => backup.name === name) + 1)
  return {
    notice: phrase(
      `数据库已损坏，Deskhand 改用了一份空的数据库。损坏的文件保留在 ${path}。`,
      `The database was damaged, so Deskhand started with an empty one. The damaged file is kept at ${path}.`,
    ),
    // What a restore replaced is data that the person chose to leave.
    offered: earlier.find(({ kind }) => kind !== 'damaged' && kind !== 'replaced') ?? null,
  }
}

export function dismissDamage(dataFolder: string): Promise<void> {
  return vaultFolder(dataFolder).remove(noticeFile)
}
