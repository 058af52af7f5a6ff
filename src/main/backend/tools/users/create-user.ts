import { phrase } from '@shared/phrase'
import type { Backend } from '../../backend'
import { effects, previewCreation } from '../kit/changes'
import { backendWrite } from '../kit/declare'
import { holds } from '../kit/lookup'
import { readBackSaved } from '../kit/read-back'
import { stored } from '../kit/record-kind'
import { userArguments, userKind } from './user'
import { checkedLinks, findByUserName, findUser, passwordShownOnce, refuseTakenName } from './user-details'

/** Left to itself, the backend records everyone as male. */
const defaults = { gender: 'unknown', status: 'enabled' }

const canUndo = (backend: Backend): boolean => holds(backend, 'system:user:list', 'system:user:remove')

export const createUser = backendWrite({
  name: 'create_user',
  title: phrase('新建用户', 'Create an account'),
  description:
    'Creates an account for one person; for several, make all the calls in one step. The app makes a random password and shows it to the person once: you never see or choose it.',
  keywords: '新建 新增 开通 入职 账号 用户 员工 onboard hire add new employee account',
  access: { permissions: ['system:user:add'] },
  cache: { topics: ['user', 'membership'] },
  arguments: userArguments,
  async prepare(args, backend) {
    // The backend refuses an empty list of roles, but not a missing one.
    const role_ids = args.role_ids?.length ? args.role_ids : undefined
    const body = stored(userKind, { ...defaults, ...args, role_ids })
    const [links] = await Promise.all([checkedLinks(backend, body), refuseTakenName(backend, body)])
    const told = effects(
      passwordShownOnce,
      !args.dept_id &&
        phrase(
          '此账号不属于任何部门，按部门管理的人看不到它。',
          'The account has no department, so those who manage by department will not see it.',
        ),
    )
    return {
      preview: previewCreation(userKind, { ...body, ...links }, told),
      write: { method: 'POST', path: '/system/user', body },
      passwordFor: args.user_name,
      undoneAfterReadBack: canUndo(backend),
    }
  },
  async readBack(args, backend) {
    const created = await findByUserName(backend, args.user_name)
    return readBackSaved(
      userKind,
      created && (await findUser(backend, created.userId)),
      args,
      backend,
      ({ userId }) => canUndo(backend) && { tool: 'delete_user', arguments: { user_id: userId } },
    )
  },
})
