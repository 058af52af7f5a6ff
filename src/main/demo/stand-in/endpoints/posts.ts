import type { Post } from '../../company/company'
import { nextId } from '../../company/ids'
import { visible } from '../data-scope'
import { type Call, createdNow, type Endpoint } from '../endpoint'
import { among, ascending, equals, inRange, like, page, same } from '../lists'
import { crash, nothingChanged, ok, refuse, type Reply } from '../reply'
import { applyGiven, atMost, column, required, requiredText } from '../validation'
import { postView } from '../views'
import { branchFilter } from './depts'

const title = '岗位管理'

export const postEndpoints: Endpoint[] = [
  { route: 'GET /system/post/list', permission: 'system:post:list', handle: listPosts },
  { route: 'GET /system/post/:id', permission: 'system:post:query', handle: getPost },
  {
    route: 'POST /system/post',
    permission: 'system:post:add',
    write: { title, kind: 'add' },
    handle: addPost,
  },
  {
    route: 'PUT /system/post',
    permission: 'system:post:edit',
    write: { title, kind: 'edit' },
    handle: editPost,
  },
  {
    route: 'DELETE /system/post/:ids',
    permission: 'system:post:remove',
    write: { title, kind: 'remove' },
    handle: removePosts,
  },
]

/** As on the real server, only the list is narrowed to the caller's data scope. */
function findPost({ tenant }: Call, id: string | undefined): Post | undefined {
  return tenant.posts.find(({ postId }) => postId === id)
}

function isAssigned({ tenant }: Call, { postId }: Post): boolean {
  return tenant.users.some(({ postIds }) => postIds.includes(postId))
}

function listPosts(call: Call): Reply {
  const { query } = call
  const deptIds = query.id('deptId') ? query.ids('deptId') : branchFilter(call, 'belongDeptId')
  const posts = visible(call, call.tenant.posts).filter(
    (post) =>
      like(post.postCode, query.text('postCode')) &&
      like(post.postName, query.text('postName')) &&
      equals(post.status, query.text('status')) &&
      among(post.deptId, deptIds) &&
      inRange(post.createTime, query),
  )
  return page(call, posts.sort(ascending('postSort')), postView)
}

function getPost(call: Call): Reply {
  const post = findPost(call, call.query.id('id'))
  return ok(post && postView(call, post))
}

type Given = Pick<Post, 'deptId' | 'postCode' | 'postName' | 'postSort'> & Partial<Post>

function readPost({ body, tenant }: Call, verb: string): Given {
  const given = {
    deptId: required(body.id('deptId'), '部门id'),
    postCode: requiredText(64, body.text('postCode'), '岗位编码'),
    postName: requiredText(50, body.text('postName'), '岗位名称'),
    postCategory: atMost(100, body.text('postCategory'), '类别编码长度'),
    postSort: required(body.integer('postSort'), '显示顺序'),
    status: column(1, body.text('status')),
    remark: column(500, body.text('remark')),
  }
  const others = tenant.posts.filter(({ postId }) => postId !== body.id('postId'))
  const failed = `${verb}岗位'${given.postName}'失败`
  if (others.some(({ deptId, postName }) => deptId === given.deptId && same(postName, given.postName))) {
    refuse(`${failed}，岗位名称已存在`)
  }
  if (others.some(({ postCode }) => same(postCode, given.postCode))) refuse(`${failed}，岗位编码已存在`)
  return given
}

function addPost(call: Call): Reply {
  const given = readPost(call, '新增')
  call.tenant.posts.push({
    ...given,
    ...createdNow(call),
    postId: nextId(call.company),
    postCategory: given.postCategory ?? null,
    status: given.status ?? crash(),
    remark: given.remark ?? null,
  })
  return ok()
}

function editPost(call: Call): Reply {
  const given = readPost(call, '修改')
  const post = findPost(call, call.body.id('postId')) ?? nothingChanged()
  if (given.status === '1' && isAssigned(call, post)) refuse('该岗位下存在已分配用户，不能禁用!')
  applyGiven(post, given)
  return ok()
}

function removePosts(call: Call): Reply {
  const { tenant } = call
  const posts = tenant.posts.filter(({ postId }) => among(postId, call.query.ids('ids')))
  if (!posts.length) nothingChanged()
  for (const post of posts) if (isAssigned(call, post)) refuse(`${post.postName}已分配，不能删除!`)
  tenant.posts = tenant.posts.filter((post) => !posts.includes(post))
  return ok()
}
