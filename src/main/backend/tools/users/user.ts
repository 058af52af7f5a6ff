import { phrase } from '@shared/phrase'
import { argument } from '@main/tools/define-tool'
import type { Backend } from '../../backend'
import { deptId } from '../depts/dept'
import { email, id, ids, labels, line, note, phone, status } from '../kit/arguments'
import { codes } from '../kit/codes'
import {
  coded,
  createdField,
  identifier,
  plain,
  references,
  remarkField,
  statusField,
  time,
  type Reference,
} from '../kit/fields'
import { Lookup, oneByOne } from '../kit/lookup'
import type { RecordKind } from '../kit/record-kind'

/** Only an account with `system:user:query` knows a user's roles and posts. */
export interface User {
  readonly userId: string
  readonly userName: string
  readonly nickName: string
  readonly deptId: string | null
  readonly deptName: string | null
  readonly deptPath?: string | null
  readonly phonenumber: string | null
  readonly email: string | null
  readonly sex: string | null
  readonly status: string
  readonly remark: string | null
  readonly loginDate: string | null
  readonly createTime: string | null
  readonly roleIds?: readonly string[] | null
  readonly postIds?: readonly string[] | null
  readonly heldRoles?: readonly Reference[]
  readonly heldPosts?: readonly Reference[]
}

const genders = codes({
  male: ['0', '男', 'Male'],
  female: ['1', '女', 'Female'],
  unknown: ['2', '未知', 'Unknown'],
})

export const userFields = {
  user_id: identifier('userId'),
  nick_name: plain('nickName', phrase('姓名', 'Name')),
  user_name: plain('userName', labels.userName),
  dept_id: identifier('deptId', labels.deptId),
  dept_path: plain('deptPath', labels.dept),
  phone: plain('phonenumber', labels.phone),
  email: plain('email', labels.email),
  gender: coded('sex', phrase('性别', 'Gender'), genders, { detail: true }),
  status: statusField,
  role_ids: identifier('roleIds', labels.id, { detail: true }),
  roles: references('heldRoles', phrase('角色', 'Roles')),
  post_ids: identifier('postIds', labels.id, { detail: true }),
  posts: references('heldPosts', phrase('岗位', 'Posts')),
  remark: remarkField,
  last_login: time('loginDate', phrase('最近登录', 'Last sign-in'), { volatile: true }),
  create_time: createdField,
}

export function fullName({ nickName, userName }: Partial<User>): string {
  return `${nickName} (${userName})`
}

export const userKind: RecordKind<Partial<User>> = { title: fullName, fields: userFields }

export const userId = id(phrase('用户', 'User'), 'user')
export const userArguments = {
  user_name: line(labels.userName, 30, 'The login name').min(2),
  nick_name: line(userFields.nick_name.label, 30, 'The person’s name'),
  dept_id: deptId.optional(),
  phone,
  email,
  gender: argument(genders.schema, userFields.gender.label).optional(),
  status,
  role_ids: ids(userFields.roles.label, 'role').optional(),
  post_ids: ids(userFields.posts.label, 'post').optional(),
  remark: note(labels.remark, 500),
}

export const userList = '/system/user/list'
export const memberList = '/system/role/authUser/allocatedList'

/** The answer's own `roles` and `posts` are the choices on offer, not what the user holds. */
interface UserDetail {
  readonly user: User & { readonly roles: readonly { roleId: string; roleName: string }[] | null }
  readonly roleIds: string[] | null
  readonly postIds: string[] | null
  readonly posts: readonly { postId: string; postName: string }[] | null
}

const readDetails = oneByOne<User>(async (backend, id) => {
  const { user, roleIds, postIds, posts } = await backend.read<UserDetail>(`/system/user/${id}`)
  return {
    ...user,
    roleIds: roleIds ?? [],
    // The backend leaves out the posts of someone who has no department.
    postIds: postIds ?? undefined,
    heldRoles: (user.roles ?? []).map((role) => ({ id: role.roleId, name: role.roleName })),
    heldPosts: (posts ?? [])
      .map((post) => ({ id: post.postId, name: post.postName }))
      .filter(({ id }) => postIds?.includes(id)),
  }
})

export function listed(rows: readonly User[]): User[] {
  return rows.map((user) => ({ ...user, roleIds: undefined, postIds: undefined }))
}

/** More ids than this would make too long an address. */
const maxIdsInQuery = 200

async function readListed(backend: Backend, ids: readonly string[]): Promise<User[]> {
  return listed(await backend.readAll(userList, { userIds: ids.length > maxIdsInQuery ? null : ids }))
}

const definition = {
  noun: phrase('用户', 'user'),
  searchTool: 'search_user',
  reference: (user: User) => ({ id: user.userId, name: fullName(user) }),
}

/** With roles and posts, at a request for each user. */
export const users = new Lookup<User>({
  ...definition,
  sources: { 'system:user:query': readDetails, 'system:user:list': readListed },
})

/** Where names are enough, in one request. */
export const briefUsers = new Lookup<User>({
  ...definition,
  sources: {
    'system:user:list': readListed,
    'system:user:query': readDetails,
    'system:role:list': async (backend) => listed(await backend.readAll(memberList)),
  },
})
