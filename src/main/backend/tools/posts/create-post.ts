import { phrase } from '@shared/phrase'
import type { Backend } from '../../backend'
import { checkedPath } from '../depts/dept'
import { previewCreation } from '../kit/changes'
import { backendWrite } from '../kit/declare'
import { holds } from '../kit/lookup'
import { readBackSaved } from '../kit/read-back'
import { stored } from '../kit/record-kind'
import { placed, postArguments, postKind, postList, refuseDuplicate, type Post } from './post'

/** The backend's table has no default for either. */
const defaults = { post_sort: 0, status: 'enabled' }

const canUndo = (backend: Backend): boolean => holds(backend, 'system:post:list', 'system:post:remove')

export const createPost = backendWrite({
  name: 'create_post',
  title: phrase('新建岗位', 'Create a post'),
  description: 'Creates a post (job position) in a department. To give it to someone use update_user.',
  keywords: '新建 新增 添加 岗位 职位 add new job position',
  access: { permissions: ['system:post:add'] },
  cache: { topics: ['post'] },
  arguments: postArguments,
  async prepare(args, backend) {
    const body = stored(postKind, { ...defaults, ...args })
    const [deptPath] = await Promise.all([checkedPath(backend, args.dept_id), refuseDuplicate(backend, body)])
    return {
      preview: previewCreation(postKind, { ...body, deptPath }),
      write: { method: 'POST', path: '/system/post', body },
      undoneAfterReadBack: canUndo(backend),
    }
  },
  async readBack(args, backend) {
    const inDept = await backend.readAll<Post>(postList, { deptId: args.dept_id })
    const post = inDept.find(({ postCode }) => postCode === args.post_code)
    return readBackSaved(
      postKind,
      await placed(backend, post),
      args,
      backend,
      ({ postId }) => canUndo(backend) && { tool: 'delete_post', arguments: { post_id: postId } },
    )
  },
})
