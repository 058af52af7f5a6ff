import { phrase } from '@shared/phrase'
import { withDeptPaths } from '../depts/dept'
import { id, keyword, labels, status } from '../kit/arguments'
import { backendRead } from '../kit/declare'
import { paging } from '../kit/lists'
import { fitting, mentions, searchResult } from '../kit/search'
import { postKind, postList, type Post } from './post'

const namesOf = (post: Partial<Post>): (string | undefined)[] => [post.postName, post.postCode]

export const searchPosts = backendRead({
  name: 'search_posts',
  title: phrase('查找岗位', 'Search posts'),
  description: 'Lists posts (job positions) with their departments. Use it to turn a post’s name into an id.',
  keywords: '岗位 职位 职务 查询 job position title',
  access: { permissions: ['system:post:list'] },
  cache: { topics: ['post', 'dept'], seconds: 30 },
  arguments: {
    keyword: keyword('Part of the name or code'),
    dept_id: id(labels.dept, 'dept', 'Includes its sub-departments').optional(),
    status,
    ...paging,
  },
  async run(args, backend) {
    const found = (await backend.readAll<Post>(postList, { belongDeptId: args.dept_id }))
      .filter(fitting(postKind, { status: args.status }))
      .filter((post) => mentions(namesOf(post), args.keyword))
    return searchResult(postKind, await withDeptPaths(backend, found), namesOf, args, backend)
  },
})
