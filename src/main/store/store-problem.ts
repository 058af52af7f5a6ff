import { phrase, type Phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'

export function unwritable(path: string, cause: Error): Problem {
  const message = phrase(
    `无法写入数据文件夹 ${path}（${cause.message}）。请检查它的权限，或用 DESKHAND_HOME 指定另一个文件夹。`,
    `The data folder cannot be written at ${path} (${cause.message}). Check its permissions, or name another folder in DESKHAND_HOME.`,
  )
  return new Problem('store_unwritable', message, { cause })
}

/** Puts the faults of the person's machine into words. A fault in a query is ours, and stays as it is. */
export function storeProblem(error: NodeJS.ErrnoException, path: string): Error {
  const problem = (code: string, message: Phrase): Problem => new Problem(code, message, { cause: error })
  switch (error.code) {
    case 'SQLITE_CANTOPEN':
    case 'SQLITE_READONLY':
    case 'SQLITE_PERM':
    case 'SQLITE_IOERR':
      return unwritable(path, error)
    case 'SQLITE_FULL':
      return problem(
        'store_full',
        phrase(
          `${path} 所在的磁盘已满。请腾出空间后重试。`,
          `The disk that holds ${path} is full. Free some space and try again.`,
        ),
      )
    case 'SQLITE_BUSY':
      return problem(
        'store_busy',
        phrase(
          `另一个程序正占用 ${path}。请稍后重试。`,
          `Another program is holding ${path}. Try again in a moment.`,
        ),
      )
    case 'SQLITE_CORRUPT':
    case 'SQLITE_NOTADB':
      return problem(
        'store_damaged',
        phrase(
          `数据库 ${path} 已损坏，未作任何改动。请换回备份，或把它移走后重新开始。`,
          `The database ${path} is damaged, and was left as it is. Put a backup in its place, or move it away to start afresh.`,
        ),
      )
    default:
      return error
  }
}
