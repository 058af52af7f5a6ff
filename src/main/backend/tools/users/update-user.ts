import { phrase } from '@shared/phrase'
import { changedOnly, effects, inverseUpdate, previewUpdate } from '../kit/changes'
import { disabled } from '../kit/codes'
import { backendWrite } from '../kit/declare'
import { readBackSaved } from '../kit/read-back'
import { stored } from '../kit/record-kind'
import { notPossible } from '../kit/refusals'
import { userArguments, userId, userKind, type User } from './user'
import {
  checkedLinks,
  findUser,
  getChangeableUser,
  refuseSelf,
  refuseTakenName,
  staysSignedIn,
} from './user-details'

/** The backend refuses an empty list of roles, and reports success for one of posts while changing nothing. */
function refuseEmptying(before: User, { roleIds, postIds }: Partial<User>): void {
  if (roleIds?.length === 0 && before.roleIds?.length !== 0) {
    throw notPossible(
      '后台不允许在这里清空角色，请逐个收回。',
      'The backend cannot empty a person’s roles this way. Take each away with revoke_role.',
    )
  }
  if (postIds?.length === 0 && before.postIds?.length !== 0) {
    throw notPossible(
      '后台不允许清空岗位，只能换成别的岗位。',
      'The backend cannot empty a person’s posts. It can only replace them with at least one other.',
    )
  }
}

export const updateUser = backendWrite({
  name: 'update_user',
  title: phrase('修改用户', 'Edit an account'),
  description:
    'Changes the given fields of a person, such as their department or phone; the rest is kept. "" clears a text field. role_ids and post_ids replace the whole set: to add or take one role use grant_role or revoke_role.',
  keywords: '修改 调岗 调动 转部门 手机号 邮箱 用户 员工 transfer move edit employee phone',
  access: { permissions: ['system:user:edit'] },
  cache: { topics: ['user', 'membership'] },
  arguments: {
    user_id: userId,
    ...userArguments,
    user_name: userArguments.user_name.optional(),
    nick_name: userArguments.nick_name.optional(),
  },
  async prepare(args, backend) {
    const before = await getChangeableUser(backend, args.user_id)
    const { userId, userName, nickName } = before
    refuseEmptying(before, stored(userKind, args))
    const patch = changedOnly(before, stored(userKind, args))
    if (patch.status === disabled) refuseSelf(backend, [userId])
    const [links] = await Promise.all([
      checkedLinks(backend, patch),
      refuseTakenName(backend, { ...patch, userId }),
    ])

    const told = effects(
      !!patch.userName &&
        phrase('对方今后要用新的登录名登录。', 'From now on they sign in with the new login name.'),
      !!patch.roleIds &&
        phrase(
          '这些角色会取代对方现有的全部角色，下次登录时生效。',
          'These roles replace all that they hold now, from their next sign-in.',
        ),
      !!patch.postIds &&
        phrase('这些岗位会取代对方现有的全部岗位。', 'These posts replace all that they hold now.'),
      patch.status === disabled && staysSignedIn,
    )
    return {
      preview: previewUpdate(userKind, before, { ...before, ...patch, ...links }, told),
      write: { method: 'PUT', path: '/system/user', body: { userId, userName, nickName, ...patch } },
      undo: inverseUpdate(
        { tool: 'update_user', arguments: { user_id: args.user_id } },
        userKind,
        before,
        patch,
        backend,
      ),
    }
  },
  readBack: async (args, backend) =>
    readBackSaved(userKind, await findUser(backend, args.user_id), args, backend),
})
