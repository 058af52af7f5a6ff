import { phrase } from '@shared/phrase'
import type { Backend } from '../../backend'
import { email, id, labels, line, note, phone, sortOrder, status } from '../kit/arguments'
import { disabled, enabled } from '../kit/codes'
import { createdField, identifier, plain, statusField } from '../kit/fields'
import { Lookup, oneByOne } from '../kit/lookup'
import type { RecordKind } from '../kit/record-kind'
import { flatten, joinPath, Tree, type TreeNode } from '../kit/tree'

/** An account without department permissions knows only the fields that are required here. */
export interface Dept {
  readonly deptId: string
  readonly parentId: string
  readonly deptName: string
  readonly orderNum: number
  readonly status: string
  readonly path: string
  readonly parentPath: string
  readonly deptCategory?: string | null
  readonly leader?: string | null
  readonly leaderName?: string | null
  readonly phone?: string | null
  readonly email?: string | null
  readonly createTime?: string | null
}

type StoredDept = Omit<Dept, 'path' | 'parentPath'> & { readonly parentName?: string | null }

const fields = {
  dept_id: identifier('deptId'),
  dept_name: plain('deptName', phrase('部门名称', 'Name')),
  // A preview shows the parent instead: the path only repeats that and the name.
  dept_path: plain('path', phrase('完整路径', 'Full path'), { volatile: true }),
  parent_id: identifier('parentId', phrase('上级部门编号', 'Parent id')),
  parent_path: plain('parentPath', phrase('上级部门', 'Parent'), { detail: true }),
  leader: identifier('leader', phrase('负责人编号', 'Leader id')),
  leader_name: plain('leaderName', phrase('负责人', 'Leader')),
  phone: plain('phone', labels.phone, { detail: true }),
  email: plain('email', labels.email, { detail: true }),
  dept_category: plain('deptCategory', phrase('类别编码', 'Category'), { detail: true }),
  order_num: plain('orderNum', labels.order, { detail: true }),
  status: statusField,
  create_time: createdField,
}

export const deptKind: RecordKind<Partial<Dept>> = {
  title: (dept) => dept.path ?? dept.deptName ?? '',
  fields,
}

export const deptId = id(labels.dept, 'dept')
export const deptArguments = {
  dept_name: line(fields.dept_name.label, 30),
  parent_id: id(fields.parent_path.label, 'dept'),
  order_num: sortOrder,
  leader: id(fields.leader_name.label, 'user', 'The leader’s user id').optional(),
  phone,
  email,
  dept_category: note(fields.dept_category.label, 100),
  status,
}

export function deptTree<Row extends StoredDept>(all: readonly Row[]): Tree<Row> {
  return new Tree(all, (dept) => ({ id: dept.deptId, parentId: dept.parentId, label: dept.deptName }))
}

function withPaths(all: readonly StoredDept[]): Dept[] {
  const tree = deptTree(all)
  return all.map((dept) => {
    const parentPath = tree.path(dept.parentId) || (dept.parentName ?? '')
    return { ...dept, parentPath, path: joinPath(parentPath, dept.deptName) }
  })
}

export async function listDepts(backend: Backend): Promise<Dept[]> {
  return withPaths(await backend.read<StoredDept[]>('/system/dept/list'))
}

/** The tree that the backend's user and post pages show, which needs no department permission. */
export async function outlineDepts(backend: Backend, page: 'user' | 'post'): Promise<Dept[]> {
  const nodes = await backend.read<(TreeNode & { weight: number; disabled?: boolean })[]>(
    `/system/${page}/deptTree`,
  )
  return withPaths(
    flatten(nodes).map((node) => ({
      deptId: node.id,
      parentId: node.parentId,
      deptName: node.label,
      orderNum: node.weight,
      status: node.disabled ? disabled : enabled,
    })),
  )
}

const readDetails = oneByOne((backend, id) => backend.read<StoredDept | null>(`/system/dept/${id}`))

export const depts = new Lookup<Dept>({
  noun: phrase('部门', 'department'),
  searchTool: 'search_dept',
  reference: (dept) => ({ id: dept.deptId, name: dept.path }),
  sources: {
    'system:dept:list': listDepts,
    'system:dept:query': async (backend, ids) => withPaths(await readDetails(backend, ids)),
    'system:user:list': (backend) => outlineDepts(backend, 'user'),
    'system:post:list': (backend) => outlineDepts(backend, 'post'),
  },
})

/** The full path of a department that a call names. */
export async function checkedPath(backend: Backend, id: string): Promise<string> {
  const { profile } = backend
  if (!depts.canRead(backend) && id === profile.deptId && profile.deptName) return profile.deptName
  const [dept] = await depts.check(backend, [id])
  return dept?.name ?? id
}

/** Gives rows their department's full path, since names repeat across branches. */
export async function withDeptPaths<Row extends { deptId?: string | null; deptName?: string | null }>(
  backend: Backend,
  rows: readonly Row[],
): Promise<(Row & { deptPath: string | null })[]> {
  const paths = await depts.names(
    backend,
    rows.flatMap((row) => row.deptId ?? []),
  )
  return rows.map((row) => ({ ...row, deptPath: paths.get(row.deptId ?? '') ?? row.deptName ?? null }))
}
