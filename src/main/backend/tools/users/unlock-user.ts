import { phrase } from '@shared/phrase'
import type { Backend } from '../../backend'
import { withDeptPaths } from '../depts/dept'
import { labels, line } from '../kit/arguments'
import { asContext, effects } from '../kit/changes'
import { disabled } from '../kit/codes'
import { backendWrite } from '../kit/declare'
import { holds } from '../kit/lookup'
import { noSuchRecord } from '../kit/refusals'
import { fullName, userKind, type User } from './user'
import { findByUserName } from './user-details'

/** The backend reports success for any name at all. */
async function checkedUser(backend: Backend, userName: string): Promise<User | undefined> {
  if (!holds(backend, 'system:user:list')) return undefined
  const user = await findByUserName(backend, userName)
  if (!user) throw noSuchRecord(phrase('用户', 'user'), userName, 'search_user')
  return (await withDeptPaths(backend, [user]))[0]
}

export const unlockUser = backendWrite({
  name: 'unlock_user',
  title: phrase('解锁账号', 'Unlock an account'),
  description: 'Lifts the ten-minute lock that follows five wrong passwords. The password stays as it is.',
  keywords: '解锁 锁定 密码错误 登录不了 账号 locked out lockout cannot sign in',
  access: { permissions: ['monitor:logininfor:unlock'] },
  cache: { topics: ['lock'] },
  arguments: {
    user_name: line(labels.userName, 30, 'The login name').refine((name) => !/^\.+$|[/\\]/.test(name), {
      error: 'Expected a login name, which has no slashes',
    }),
  },
  async prepare({ user_name }, backend) {
    const user = await checkedUser(backend, user_name)
    const told = effects(
      phrase(
        '清除密码输错的次数，对方可以立即重试。',
        'Clears the count of wrong passwords, so they can try again at once.',
      ),
      user?.status === disabled &&
        phrase('此账号已停用，解锁后仍无法登录。', 'The account is disabled, so they still cannot sign in.'),
    )
    return {
      preview: {
        subject: user ? fullName(user) : user_name,
        changes: asContext(userKind, user ?? { userName: user_name }),
        effects: told,
      },
      write: {
        method: 'GET',
        path: `/monitor/logininfor/unlock/${encodeURIComponent(user?.userName ?? user_name)}`,
      },
    }
  },
})
