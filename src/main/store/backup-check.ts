import { phrase, type Phrase } from '@shared/phrase'
import { isProblem, Problem } from '@shared/problem'
import { Database, type Sql } from './database'
import { migrate, migrations } from './migrate'
import { busyTimeoutMs } from './open'

function refusal(code: string, { zh, en }: Phrase): Problem {
  return new Problem(code, phrase(`${zh}当前数据未作任何改动。`, `${en} Your data was left as it is.`))
}

export const foreignFile = (): Problem =>
  refusal(
    'backup_foreign',
    phrase(
      '这个文件不是 Deskhand 的备份。请选择由 Deskhand 保存的 .db 文件。',
      'This file is not a Deskhand backup. Choose a .db file that Deskhand saved.',
    ),
  )

const damagedFile = (): Problem =>
  refusal(
    'backup_damaged',
    phrase(
      '这份备份已损坏或不完整。请重新复制，或另选一份。',
      'This backup is damaged or incomplete. Copy it again, or choose another.',
    ),
  )

const newerFile = (): Problem =>
  refusal(
    'backup_too_new',
    phrase(
      '这份备份来自更新版本的 Deskhand。请先升级再恢复。',
      'This backup is from a newer Deskhand. Upgrade, and then restore it.',
    ),
  )

/** For long work, which on the core's own connection would hold up every query. */
export async function withConnection<Value>(
  path: string,
  work: (db: Database) => Promise<Value>,
): Promise<Value> {
  const db = await Database.connect(path, busyTimeoutMs)
  try {
    return await work(db)
  } finally {
    await db.close()
  }
}

/** Reads every page, or those of one table. */
export async function isWhole(sql: Sql, table?: string): Promise<boolean> {
  try {
    const row = await sql.get<{ integrity_check: string }>(`PRAGMA integrity_check(${table ?? 1})`)
    return row?.integrity_check === 'ok'
  } catch (error) {
    if (isProblem(error, 'store_damaged')) return false
    throw error
  }
}

/** Refuses a file that cannot be restored, and brings any other up to this version. Give it a copy. */
export function prepareBackup(path: string): Promise<void> {
  return withConnection(path, async (db) => {
    try {
      if (!(await isWhole(db))) throw damagedFile()
      if (!(await db.get('SELECT 1 FROM migrations WHERE name = ?', migrations[0]?.name ?? '')))
        throw foreignFile()
      await db.script('PRAGMA journal_mode = DELETE; PRAGMA foreign_keys = ON')
      await migrate(db)
    } catch (error) {
      if (isProblem(error, 'store_too_new')) throw newerFile()
      throw error instanceof Problem ? error : foreignFile()
    }
    if (await db.get('PRAGMA foreign_key_check')) throw damagedFile()
  })
}
