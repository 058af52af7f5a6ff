import type { Backend } from '../../backend'
import { holds, referenceTo } from '../kit/lookup'
import { notPossible } from '../kit/refusals'
import { isNamed } from '../kit/search'
import { briefUsers, userList } from '../users/user'
import { depts, listDepts, type Dept } from './dept'

/** The backend gives a leader only as an id. */
export async function withLeaders(backend: Backend, all: readonly Dept[]): Promise<Dept[]> {
  const names = await briefUsers.names(
    backend,
    all.flatMap((dept) => dept.leader ?? []),
  )
  return all.map((dept) => ({ ...dept, leaderName: dept.leader && referenceTo(dept.leader, names).name }))
}

export async function withLeader(backend: Backend, dept: Dept): Promise<Dept> {
  return (await withLeaders(backend, [dept]))[0] ?? dept
}

export async function findDept(backend: Backend, id: string): Promise<Dept | undefined> {
  const dept = await depts.find(backend, id)
  return dept && withLeader(backend, dept)
}

export async function getDeptWithLeader(backend: Backend, id: string): Promise<Dept> {
  return withLeader(backend, await depts.get(backend, id))
}

export async function checkedLeader(backend: Backend, id: string | null | undefined): Promise<Partial<Dept>> {
  return id ? { leaderName: (await briefUsers.check(backend, [id]))[0]?.name } : {}
}

/** For checks that the backend repeats, and that an account without the list can do without. */
export async function knownDepts(backend: Backend): Promise<Dept[]> {
  return holds(backend, 'system:dept:list') ? listDepts(backend) : []
}

export function childNamed(all: readonly Dept[], parentId: string, name: string): Dept | undefined {
  return all.find((dept) => dept.parentId === parentId && isNamed([dept.deptName], name))
}

export function refuseNamesake(all: readonly Dept[], parentId: string, name: string, ownId?: string): void {
  const namesake = childNamed(all, parentId, name)
  if (!namesake || namesake.deptId === ownId) return
  throw notPossible(
    `已有部门「${namesake.path}」，请换一个名称。`,
    `The department “${namesake.path}” (${namesake.deptId}) exists already. Choose another name.`,
  )
}

export async function refuseIfStaffed(backend: Backend, { deptId, path }: Dept): Promise<void> {
  if (!holds(backend, 'system:user:list')) return
  const { total } = await backend.readPage(userList, { deptId }, { number: 1, size: 1 })
  if (total === 0) return
  throw notPossible(
    `「${path}」还有 ${total} 名成员，请先把他们调到别的部门。`,
    `“${path}” still has members (${total}). Move them to another department first.`,
  )
}
