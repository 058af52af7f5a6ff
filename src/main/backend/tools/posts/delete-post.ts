import { phrase } from '@shared/phrase'
import { previewDeletion } from '../kit/changes'
import { backendWrite } from '../kit/declare'
import { readBackDeleted } from '../kit/read-back'
import { placed, postId, postKind, posts } from './post'

export const deletePost = backendWrite({
  name: 'delete_post',
  title: phrase('删除岗位', 'Delete a post'),
  description: 'Deletes a post (job position) that nobody holds.',
  keywords: '删除 撤销 岗位 职位 remove job position',
  access: { permissions: ['system:post:remove'] },
  cache: { topics: ['post'] },
  arguments: { post_id: postId },
  prepare: async ({ post_id }, backend) => ({
    preview: previewDeletion(postKind, await placed(backend, await posts.get(backend, post_id))),
    write: { method: 'DELETE', path: `/system/post/${post_id}` },
  }),
  readBack: async ({ post_id }, backend) =>
    readBackDeleted(postKind, await placed(backend, await posts.find(backend, post_id)), backend),
})
