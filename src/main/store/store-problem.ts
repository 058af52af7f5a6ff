import { statfsSync } from 'node:fs'
import { dirname } from 'node:path'
import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'

export function unwritable(path: string, cause: Error): Problem {
  const message = phrase(
    `无法写入数据文件夹 ${path}（${cause.message}）。请检查它的权限，或用 DESKHAND_HOME 指定另一个文件夹。`,
    `The data folder cannot be written at ${path} (${cause.message}). Check its permissions, or name another folder in DESKHAND_HOME.`,
  )
  return new Problem('store_unwritable', message, { cause })
}

function diskFull(path: string, cause: Error): Problem {
  const message = phrase(
    `${path} 所在的磁盘已满。请腾出空间后重试。`,
    `The disk that holds ${path} is full. Free some space and try again.`,
  )
  return new Problem('store_full', message, { cause })
}

export function damaged(path: string, cause?: Error): Problem {
  const message = phrase(
    `数据库 ${path} 已损坏。请在“设置 → 备份”中恢复一份备份，或运行 deskhand backup restore。`,
    `The database ${path} is damaged. Restore a backup in Settings → Backups, or with deskhand backup restore.`,
  )
  return new Problem('store_damaged', message, { cause })
}

function busy(path: string, cause: Error): Problem {
  const message = phrase(
    `另一个程序正占用 ${path}。请稍后重试。`,
    `Another program is holding ${path}. Try again in a moment.`,
  )
  return new Problem('store_busy', message, { cause })
}

function isNearlyFull(folder: string): boolean {
  try {
    const { bavail, bsize } = statfsSync(folder)
    return bavail * bsize < 1e6
  } catch {
    return false
  }
}

/** Puts the faults of the person's machine into words. A fault in a query is ours, and stays as it is. */
export function storeProblem(error: NodeJS.ErrnoException, path: string): Error {
  switch (error.code) {
    case 'SQLITE_READONLY':
    case 'SQLITE_PERM':
      return unwritable(path, error)
    // SQLite gives these too when it has no room for the files that it keeps beside a database.
    case 'SQLITE_CANTOPEN':
    case 'SQLITE_IOERR':
      return isNearlyFull(dirname(path)) ? diskFull(path, error) : unwritable(path, error)
    case 'SQLITE_FULL':
      return diskFull(path, error)
    case 'SQLITE_BUSY':
      return busy(path, error)
    case 'SQLITE_CORRUPT':
    case 'SQLITE_NOTADB':
      return damaged(path, error)
    default:
      return error
  }
}

/** The same for a fault of the file system. */
export function fileProblem(error: NodeJS.ErrnoException, path: string): Problem {
  return error.code === 'ENOSPC' || error.code === 'EDQUOT' ? diskFull(path, error) : unwritable(path, error)
}
