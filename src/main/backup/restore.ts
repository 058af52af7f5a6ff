import { copyFile } from 'node:fs/promises'
import type { Identity } from '@shared/identity'
import { phrase } from '@shared/phrase'
import type { ProblemData } from '@shared/problem'
import { createAudit } from '../audit/audit'
import type { Foundation } from '../foundation'
import { isWhole, prepareBackup } from '../store/backup-check'
import { BackupFolder, removeDatabase } from '../store/backup-folder'
import { endOpenWork, lockOthersOut, replaceRows, withBackup } from '../store/backup-rows'
import { openDatabase } from '../store/open'
import { fileProblem } from '../store/store-problem'
import { outcomeUnknown } from '../tools/outcome'
import { dismissDamage, keepDamagedAside } from './damage'
import type { WhileClosed } from './restartable'

export type RestoreNeeds = Pick<Foundation, 'host' | 'policy' | 'secrets'>

interface Restored {
  readonly keptAside: string
  readonly unknownCalls: number
}

const openInBackup = outcomeUnknown(
  phrase(
    '数据从备份恢复，而备份时这次调用还没有结束。',
    'The data was restored from a backup, in which this call had not ended.',
  ),
)

const pausedByRestore: ProblemData = {
  code: 'restored',
  message: phrase(
    '数据从备份恢复，这一轮停在备份时的位置。此后做过的事不在这里，请先核对再继续。',
    'The data was restored from a backup, and this turn is paused where it stood then. What was done after that is not shown, so check before you go on.',
  ),
}

/** One transaction takes the rows, ends their open work and records the restore: a crash leaves all or none. */
async function takeOver(
  needs: RestoreNeeds,
  identity: Identity,
  source: { name: string; path: string },
  damaged?: string,
): Promise<Restored> {
  const { dataFolder } = needs.host
  const db = await openDatabase(dataFolder)
  const audit = createAudit({ ...needs, db }, needs.secrets)
  try {
    await lockOthersOut(db)
    if (damaged || (await isWhole(db))) {
      const keptAside = damaged ?? (await new BackupFolder(dataFolder).add('replaced', db)).name
      return await withBackup(db, source.path, async (sql) => {
        await replaceRows(sql)
        const unknownCalls = await endOpenWork(sql, openInBackup, pausedByRestore)
        const title = phrase('从备份恢复', 'Restore a backup')
        const facts = { backup: source.name, keptAside, unknownCalls }
        await audit.recordWithin(sql, identity, { action: 'restore', title, arguments: facts })
        return { keptAside, unknownCalls: unknownCalls.length }
      })
    }
  } finally {
    await audit.close()
    await db.close()
  }
  return takeOver(needs, identity, source, await keepDamagedAside(dataFolder))
}

/** A file that is refused stops no work: it is checked, as a copy, while the core still runs. */
export async function restore(
  needs: RestoreNeeds,
  whileClosed: WhileClosed,
  identity: Identity,
  name: string,
): Promise<Restored> {
  const backups = new BackupFolder(needs.host.dataFolder)
  await backups.get(name)
  const path = await backups.draftPath()
  try {
    await copyFile(backups.pathOf(name), path).catch((error: NodeJS.ErrnoException) => {
      throw fileProblem(error, path)
    })
    await prepareBackup(path)
    return await whileClosed(async () => {
      const restored = await takeOver(needs, identity, { name, path })
      await dismissDamage(needs.host.dataFolder)
      return restored
    })
  } finally {
    await removeDatabase(path)
  }
}
