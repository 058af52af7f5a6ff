import { phrase } from '@shared/phrase'
import type { Backend } from '../../backend'
import { dialects } from '../../dialect'
import { checkedPath, withDeptPaths } from '../depts/dept'
import type { Reference } from '../kit/fields'
import { holds, referenceTo, type Lookup } from '../kit/lookup'
import { notPossible } from '../kit/refusals'
import { isNamed } from '../kit/search'
import { posts } from '../posts/post'
import { assignableRoles } from '../roles/role'
import { fullName, listed, userList, users, type User } from './user'

async function nameAll<Row>(
  backend: Backend,
  lookup: Lookup<Row>,
  ids: readonly string[],
  known: readonly Reference[] = [],
): Promise<Reference[]> {
  const given = new Map(known.map(({ id, name }) => [id, name]))
  const unknown = ids.filter((id) => !given.has(id))
  const names = new Map([...(await lookup.names(backend, unknown)), ...given])
  return ids.toSorted().map((id) => referenceTo(id, names))
}

async function described(backend: Backend, user: User): Promise<User> {
  const [[placed], heldPosts] = await Promise.all([
    withDeptPaths(backend, [user]),
    user.postIds ? nameAll(backend, posts, user.postIds, user.heldPosts) : undefined,
  ])
  const heldRoles = user.heldRoles?.toSorted((one, other) => one.id.localeCompare(other.id))
  return { ...user, ...placed, heldRoles, heldPosts }
}

export async function findUser(backend: Backend, id: string): Promise<User | undefined> {
  const user = await users.find(backend, id)
  return user && described(backend, user)
}

export async function getDescribedUser(backend: Backend, id: string): Promise<User> {
  return described(backend, await users.get(backend, id))
}

/** The backend lets nobody change the super administrator. */
export async function getChangeableUser(backend: Backend, id: string): Promise<User> {
  const user = await getDescribedUser(backend, id)
  if (id !== dialects[backend.generation].superAdminId) return user
  throw notPossible(
    `${fullName(user)} 是超级管理员，后台不允许修改此账号。`,
    `${fullName(user)} is the super administrator, whose account the backend lets nobody change.`,
  )
}

export function refuseSelf({ profile }: Backend, ids: readonly string[]): void {
  if (!ids.includes(profile.userId)) return
  throw notPossible(
    '不能对自己的账号执行此操作，请让另一位管理员来做。',
    'This cannot be done to your own account. Ask another administrator.',
  )
}

export async function findByUserName(backend: Backend, userName: string): Promise<User | undefined> {
  const similar = listed(await backend.readAll(userList, { userName }))
  return similar.find((user) => isNamed([user.userName], userName))
}

export async function refuseTakenName(backend: Backend, { userName, userId }: Partial<User>): Promise<void> {
  const holder = userName && holds(backend, 'system:user:list') && (await findByUserName(backend, userName))
  if (!holder || holder.userId === userId) return
  throw notPossible(
    `登录名已被 ${fullName(holder)} 使用，请换一个。`,
    `The login name belongs to ${fullName(holder)} already. Choose another.`,
  )
}

/** Checks the department, roles and posts that a patch names, and gives their names. */
export async function checkedLinks(
  backend: Backend,
  { deptId, roleIds, postIds }: Partial<User>,
): Promise<Partial<User>> {
  const [deptPath, heldRoles, heldPosts] = await Promise.all([
    deptId && checkedPath(backend, deptId),
    roleIds && assignableRoles(backend, roleIds),
    postIds && posts.check(backend, postIds),
  ])
  return { ...(deptPath && { deptPath }), ...(heldRoles && { heldRoles }), ...(heldPosts && { heldPosts }) }
}

export const staysSignedIn = phrase(
  '对方已有的登录不会因此退出，到期前仍可继续使用。',
  'This does not sign them out: where they are signed in already, they can go on until that sign-in expires.',
)

export const passwordShownOnce = phrase(
  '会生成一个随机密码，只向你显示一次，不会保存，也不会发给模型。',
  'A random password is made and shown to you once. It is neither stored nor given to the model.',
)
