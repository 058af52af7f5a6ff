import { phrase } from '@shared/phrase'
import { checkedPath } from '../depts/dept'
import { changedOnly, inverseUpdate, previewUpdate } from '../kit/changes'
import { backendWrite } from '../kit/declare'
import { readBackSaved } from '../kit/read-back'
import { stored } from '../kit/record-kind'
import { placed, postArguments, postId, postKind, posts, refuseDuplicate } from './post'

export const updatePost = backendWrite({
  name: 'update_post',
  title: phrase('修改岗位', 'Edit a post'),
  description:
    'Changes the given fields of a post. One that somebody holds cannot be disabled. "" clears a text field.',
  keywords: '修改 改名 停用 启用 岗位 职位 edit rename job position',
  access: { permissions: ['system:post:edit'] },
  cache: { topics: ['post'] },
  arguments: {
    post_id: postId,
    ...postArguments,
    post_name: postArguments.post_name.optional(),
    post_code: postArguments.post_code.optional(),
    dept_id: postArguments.dept_id.optional(),
  },
  async prepare(args, backend) {
    const before = await placed(backend, await posts.get(backend, args.post_id))
    const patch = changedOnly(before, stored(postKind, args))
    const deptPath = patch.deptId ? await checkedPath(backend, patch.deptId) : before.deptPath
    const after = { ...before, ...patch, deptPath }
    await refuseDuplicate(backend, after)
    const { postId, deptId, postCode, postName, postSort } = after
    return {
      preview: previewUpdate(postKind, before, after),
      write: {
        method: 'PUT',
        path: '/system/post',
        body: { postId, deptId, postCode, postName, postSort, ...patch },
      },
      undo: inverseUpdate(
        { tool: 'update_post', arguments: { post_id: args.post_id } },
        postKind,
        before,
        patch,
        backend,
      ),
    }
  },
  readBack: async (args, backend) =>
    readBackSaved(postKind, await placed(backend, await posts.find(backend, args.post_id)), args, backend),
})
