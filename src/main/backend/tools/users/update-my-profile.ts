import { phrase } from '@shared/phrase'
import { labels, line } from '../kit/arguments'
import { changedOnly, inverseUpdate, previewUpdate } from '../kit/changes'
import { backendWrite } from '../kit/declare'
import { readBackSaved } from '../kit/read-back'
import { stored } from '../kit/record-kind'
import { profileKind, readProfile } from './profile'
import { userArguments } from './user'

export const updateMyProfile = backendWrite({
  name: 'update_my_profile',
  title: phrase('修改我的资料', 'Edit my profile'),
  description:
    'Changes the signed-in person’s own name, mobile number, e-mail address or gender; the rest is kept.',
  keywords: '我的 个人 资料 信息 昵称 手机号 邮箱 修改 my own profile phone email',
  cache: { topics: ['user'] },
  arguments: {
    nick_name: userArguments.nick_name.optional(),
    phone: line(labels.phone, 11)
      .refine((text) => /^1[3-9]\d{9}$/.test(text), {
        error: 'Expected a mainland mobile number of 11 digits',
      })
      .optional(),
    email: userArguments.email,
    gender: userArguments.gender,
  },
  async prepare(args, backend) {
    const before = await readProfile(backend)
    const patch = changedOnly(before, stored(profileKind, args))
    const after = { ...before, ...patch }
    // 5.x erases whatever is left out, and both generations refuse an empty phone number.
    const { nickName, email, sex, phonenumber } = after
    return {
      preview: previewUpdate(profileKind, before, after),
      write: {
        method: 'PUT',
        path: '/system/user/profile',
        body: { nickName, email, sex, phonenumber: phonenumber || undefined },
      },
      undo: inverseUpdate({ tool: 'update_my_profile', arguments: {} }, profileKind, before, patch, backend),
    }
  },
  readBack: async (args, backend) => readBackSaved(profileKind, await readProfile(backend), args, backend),
})
