import { phrase } from '@shared/phrase'
import { backendRead } from '../kit/declare'
import { recordResult } from '../kit/record-kind'
import { placed, postId, postKind, posts } from './post'

export const getPost = backendRead({
  name: 'get_post',
  title: phrase('查看岗位', 'Read a post'),
  description: 'Reads one post (job position) in full.',
  keywords: '岗位 职位 详情 job position details',
  access: { permissions: ['system:post:query'] },
  cache: { topics: ['post', 'dept'], seconds: 30 },
  arguments: { post_id: postId },
  run: async ({ post_id }, backend) =>
    recordResult(postKind, await placed(backend, await posts.get(backend, post_id)), backend.timeZone),
})
