import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import type { Contract } from '@shared/contract'
import type { Identity } from '@shared/identity'
import { phrase, type Phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import type { Audit } from '../audit/audit'
import type { Routes } from '../dispatch'
import type { Foundation } from '../foundation'
import { eraseRows, eraseRowsInFile, listConversationIds } from '../store/erase'

export interface EraseNeeds extends Pick<Foundation, 'db' | 'events' | 'host' | 'policy'> {
  readonly record: Audit['record']
  readonly routes: Pick<Routes<Contract>, 'conversation.delete' | 'account.forget'>
}

const otherAccount = phrase(
  '当前账号已经换了，没有清除任何数据。请确认账号后重试。',
  'The current account has changed, so nothing was erased. Check the account, and try again.',
)

const stillInUse = phrase(
  '另一个 Deskhand 进程正在读取数据库，旧内容要到它退出后才会从磁盘上消失。',
  'Another Deskhand process is reading the database. The old bytes leave the disk when it has quit.',
)

const backupLeft = (path: string): Phrase =>
  phrase(
    `无法清理备份 ${path}，请自行删除该文件。`,
    `The backup ${path} could not be cleaned. Delete that file yourself.`,
  )

async function listBackups(dataFolder: string): Promise<string[]> {
  const folder = join(dataFolder, 'backups')
  const entries = await readdir(folder, { withFileTypes: true }).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return []
    throw error
  })
  return entries
    .filter((entry) => entry.isFile() && !/^\.|-(wal|shm|journal)$/.test(entry.name))
    .map(({ name }) => join(folder, name))
}

/** Erases what the data folder holds of an identity, and signs it out. It returns what had to be left. */
export async function erase(needs: EraseNeeds, identity: Identity, confirmedId: string): Promise<Phrase[]> {
  const { db, events, host, policy, routes } = needs
  if (confirmedId !== identity.id) throw new Problem('other_account', otherAccount)
  // Token counts hold no content, and without them an erasure would give the day's quota back.
  const kept = policy.dailyTokenQuota === undefined ? ['audit'] : ['audit', 'usage']
  const backups = await listBackups(host.dataFolder)

  // One by one, which stops work that would write more and records each approval that is withdrawn.
  for (const id of await listConversationIds(db, identity))
    await routes['conversation.delete']({ id }, identity)
  await needs.record(identity, { action: 'erase', title: phrase('清除账号数据', 'Erase the account’s data') })
  if (identity.kind !== 'local') await routes['account.forget']({ id: identity.id }, identity)

  const left = (await eraseRows(db, identity, kept)) ? [] : [stillInUse]
  for (const path of backups) {
    if (!(await eraseRowsInFile(path, identity, kept).catch(() => false))) left.push(backupLeft(path))
  }
  events.changed('account')
  return left
}
