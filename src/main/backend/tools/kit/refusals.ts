import { phrase, type Phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'

/** A call that live data shows to be impossible or harmful, refused before anyone is asked to approve it. */
export function notPossible(zh: string, en: string): Problem {
  return new Problem('not_possible', phrase(zh, en))
}

export function nothingToChange(subject: string): Problem {
  return new Problem(
    'nothing_to_change',
    phrase(
      `「${subject}」已经是这样了，没有需要修改的内容。`,
      `“${subject}” already stands as asked, so there is nothing to change.`,
    ),
  )
}

/** The backend does not say which of the three it is. */
export function noSuchRecord(noun: Phrase, id: string, searchTool: string): Problem {
  return new Problem(
    'no_such_record',
    phrase(
      `找不到${noun.zh} ${id}：它不存在、已被删除，或不在你的数据范围内。请重新查找。`,
      `There is no ${noun.en} ${id} that this account may see: it does not exist, is gone, or lies outside its data scope. Find it with ${searchTool}.`,
    ),
  )
}

export function cannotRead(noun: Phrase, permissions: readonly string[]): Problem {
  return new Problem(
    'no_permission',
    phrase(
      `需要先读取这条${noun.zh}记录，而你的账号缺少权限 ${permissions.join(' 或 ')}，请联系管理员。`,
      `The ${noun.en} has to be read first, and your account lacks the permission ${permissions.join(' or ')}. Ask an administrator.`,
    ),
  )
}
