import { phrase } from '@shared/phrase'
import type { Backend } from '../../backend'
import { deptId, withDeptPaths } from '../depts/dept'
import { id, labels, line, note, sortOrder, status } from '../kit/arguments'
import { createdField, identifier, plain, remarkField, statusField } from '../kit/fields'
import { holds, Lookup, oneByOne } from '../kit/lookup'
import type { RecordKind } from '../kit/record-kind'
import { notPossible } from '../kit/refusals'
import { isNamed } from '../kit/search'

export interface Post {
  readonly postId: string
  readonly deptId: string
  readonly deptName: string | null
  readonly deptPath?: string | null
  readonly postCode: string
  readonly postName: string
  readonly postCategory: string | null
  readonly postSort: number
  readonly status: string
  readonly remark: string | null
  readonly createTime: string | null
}

const fields = {
  post_id: identifier('postId'),
  post_name: plain('postName', phrase('岗位名称', 'Name')),
  post_code: plain('postCode', phrase('岗位编码', 'Code')),
  dept_id: identifier('deptId', labels.deptId),
  dept_path: plain('deptPath', labels.dept),
  post_category: plain('postCategory', phrase('类别编码', 'Category'), { detail: true }),
  post_sort: plain('postSort', labels.order, { detail: true }),
  status: statusField,
  remark: remarkField,
  create_time: createdField,
}

export const postKind: RecordKind<Partial<Post>> = { title: (post) => post.postName ?? '', fields }

export const postId = id(phrase('岗位', 'Post'), 'post')
export const postArguments = {
  post_name: line(fields.post_name.label, 50),
  post_code: line(fields.post_code.label, 64, 'Unique in the company, such as "qa_lead"'),
  dept_id: deptId,
  post_sort: sortOrder,
  post_category: note(fields.post_category.label, 100),
  status,
  remark: note(labels.remark, 500),
}

export const postList = '/system/post/list'

export const posts = new Lookup<Post>({
  noun: phrase('岗位', 'post'),
  searchTool: 'search_posts',
  reference: (post) => ({ id: post.postId, name: post.postName }),
  sources: {
    // The list comes first because only it keeps to the account's data scope.
    'system:post:list': (backend) => backend.readAll(postList),
    'system:post:query': oneByOne((backend, id) => backend.read<Post | null>(`/system/post/${id}`)),
  },
})

export async function knownPosts(backend: Backend): Promise<Post[]> {
  return holds(backend, 'system:post:list') ? backend.readAll(postList) : []
}

export async function placed<Found extends Post | undefined>(
  backend: Backend,
  post: Found,
): Promise<Post | Found> {
  return (post && (await withDeptPaths(backend, [post]))[0]) ?? post
}

export async function refuseDuplicate(backend: Backend, post: Partial<Post>): Promise<void> {
  const clash = (await knownPosts(backend)).find(
    (other) =>
      other.postId !== post.postId &&
      (isNamed([post.postCode], other.postCode) ||
        (other.deptId === post.deptId && isNamed([post.postName], other.postName))),
  )
  if (!clash) return
  throw notPossible(
    `已有岗位「${clash.postName}」（编码 ${clash.postCode}）。编码在全公司、名称在部门内都不能重复。`,
    `The post “${clash.postName}” (code ${clash.postCode}) exists already. A code is unique in the company, and a name in its department.`,
  )
}
