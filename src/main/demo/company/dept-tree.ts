import type { Dept } from './company'

/** The department and everything below it. */
export function subtree(depts: Dept[], rootId: string): Dept[] {
  return depts.filter(({ deptId, ancestors }) => deptId === rootId || ancestors.split(',').includes(rootId))
}

export function subtreeIds(depts: Dept[], rootId: string): string[] {
  return subtree(depts, rootId).map(({ deptId }) => deptId)
}
