import { phrase } from '@shared/phrase'
import type { Declaration } from '@main/tools/define-tool'
import { previewUpdate } from '../kit/changes'
import { statuses } from '../kit/codes'
import { backendWrite, type BackendTool } from '../kit/declare'
import { readBackSaved } from '../kit/read-back'
import { userId, userKind } from './user'
import { findUser, getChangeableUser, refuseSelf, staysSignedIn } from './user-details'

function statusTool(
  word: 'enabled' | 'disabled',
  inverse: string,
  naming: Pick<Declaration<never>, 'name' | 'title' | 'description' | 'keywords'>,
): BackendTool {
  const status = statuses.code(word)
  return backendWrite({
    ...naming,
    access: { permissions: ['system:user:edit'] },
    cache: { topics: ['user'] },
    arguments: { user_id: userId },
    async prepare({ user_id }, backend) {
      // The backend would let someone lock themselves out.
      if (word === 'disabled') refuseSelf(backend, [user_id])
      const before = await getChangeableUser(backend, user_id)
      return {
        preview: previewUpdate(
          userKind,
          before,
          { ...before, status },
          word === 'disabled' ? [staysSignedIn] : [],
        ),
        write: { method: 'PUT', path: '/system/user/changeStatus', body: { userId: user_id, status } },
        undo: { tool: inverse, arguments: { user_id } },
      }
    },
    readBack: async ({ user_id }, backend) =>
      readBackSaved(userKind, await findUser(backend, user_id), { status: word }, backend),
  })
}

export const enableUser = statusTool('enabled', 'disable_user', {
  name: 'enable_user',
  title: phrase('启用账号', 'Enable an account'),
  description: 'Lets a disabled account sign in again. For one locked by wrong passwords use unlock_user.',
  keywords: '启用 恢复 激活 账号 用户 activate reactivate restore account',
})

export const disableUser = statusTool('disabled', 'enable_user', {
  name: 'disable_user',
  title: phrase('停用账号', 'Disable an account'),
  description: 'Stops an account from signing in and keeps its data, as when someone leaves.',
  keywords: '停用 禁用 冻结 离职 账号 用户 deactivate suspend offboard leaver account',
})
