import { phrase } from '@shared/phrase'
import { backendRead } from '../kit/declare'
import { recordResult } from '../kit/record-kind'
import { profileKind, readProfile } from '../users/profile'

export const getCurrentUser = backendRead({
  name: 'get_current_user',
  title: phrase('我的资料', 'My profile'),
  description:
    'Reads the signed-in person’s own profile: id, name, department, contact details, roles and posts.',
  keywords: '我 我是谁 我的 个人 资料 当前用户 who am I me my profile',
  cache: { topics: ['user', 'dept'] },
  arguments: {},
  run: async (_args, backend) => recordResult(profileKind, await readProfile(backend), backend.timeZone),
})
