import { phrase } from '@shared/phrase'
import { previewDeletion } from '../kit/changes'
import { backendWrite } from '../kit/declare'
import { readBackDeleted } from '../kit/read-back'
import { briefUsers, userId, userKind } from './user'
import { getChangeableUser, refuseSelf, staysSignedIn } from './user-details'

export const deleteUser = backendWrite({
  name: 'delete_user',
  title: phrase('删除用户', 'Delete an account'),
  description:
    'Deletes a person’s account for good. For someone who leaves, disable_user is the step that can be undone.',
  keywords: '删除 注销 销户 账号 用户 remove account employee',
  access: { permissions: ['system:user:remove'] },
  cache: { topics: ['user', 'membership'] },
  arguments: { user_id: userId },
  async prepare({ user_id }, backend) {
    refuseSelf(backend, [user_id])
    const told = [
      phrase('对方的角色和岗位会一并移除。', 'Their roles and posts are removed too.'),
      staysSignedIn,
    ]
    return {
      preview: previewDeletion(userKind, await getChangeableUser(backend, user_id), told),
      write: { method: 'DELETE', path: `/system/user/${user_id}` },
    }
  },
  readBack: async ({ user_id }, backend) =>
    readBackDeleted(userKind, await briefUsers.find(backend, user_id), backend),
})
