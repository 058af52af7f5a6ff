import { phrase } from '@shared/phrase'
import { asContext } from '../kit/changes'
import { backendWrite } from '../kit/declare'
import { fullName, userId, userKind } from './user'
import { getChangeableUser, passwordShownOnce, staysSignedIn } from './user-details'

export const resetPassword = backendWrite({
  name: 'reset_password',
  title: phrase('重置密码', 'Reset a password'),
  description:
    'Gives an account a new random password, which the app shows to the person once. You never see or choose it, so do not ask for one.',
  keywords: '重置 忘记 密码 口令 forgot new password',
  access: { permissions: ['system:user:resetPwd'] },
  cache: { topics: ['password'] },
  arguments: { user_id: userId },
  async prepare({ user_id }, backend) {
    const user = await getChangeableUser(backend, user_id)
    const told = [
      phrase('原密码立即失效。', 'The present password stops working at once.'),
      passwordShownOnce,
      staysSignedIn,
    ]
    return {
      preview: {
        subject: fullName(user),
        changes: asContext(userKind, user),
        effects: told,
        destructive: true,
      },
      write: { method: 'PUT', path: '/system/user/resetPwd', body: { userId: user_id }, encrypted: true },
      passwordFor: user.userName,
    }
  },
})
