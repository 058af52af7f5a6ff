import type { Backend } from '../../backend'
import { withDeptPaths } from '../depts/dept'
import { plain } from '../kit/fields'
import type { RecordKind } from '../kit/record-kind'
import { fullName, userFields, type User } from './user'

export interface OwnProfile extends User {
  readonly roleGroup: string | null
  readonly postGroup: string | null
}

const { user_id, nick_name, user_name, dept_id, dept_path, phone, email, gender, roles, posts } = userFields

export const profileKind: RecordKind<OwnProfile> = {
  title: fullName,
  fields: {
    user_id,
    nick_name,
    user_name,
    dept_id,
    dept_path,
    phone,
    email,
    gender,
    roles: plain('roleGroup', roles.label),
    posts: plain('postGroup', posts.label),
  },
}

/** The one place where the backend never masks the person's own phone number and address. */
export async function readProfile(backend: Backend): Promise<OwnProfile> {
  const { user, ...groups } = await backend.read<{ user: User } & Omit<OwnProfile, keyof User>>(
    '/system/user/profile',
  )
  const [placed] = await withDeptPaths(backend, [user])
  return { ...user, ...placed, ...groups }
}
