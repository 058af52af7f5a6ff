import { expect, it } from 'vitest'
import { crashed, done, refusal, writes } from './support/contract'
import { uniqueName } from './support/records'

writes('posts', (on) => {
  it('crashes on a new post with no status, and wants a unique code', async () => {
    const { deptId, postCode } = await on.records.post()
    const post = { deptId, postCode: uniqueName(), postName: uniqueName(), postSort: 1 }
    expect(await on.admin.send('POST', '/system/post', post)).toEqual(crashed)
    const duplicate = await on.admin.send('POST', '/system/post', { ...post, postCode, status: '0' })
    expect(duplicate).toEqual(refusal(`新增岗位'${post.postName}'失败，岗位编码已存在`))
  })

  it('filters by one department or by a subtree', async () => {
    const parent = await on.records.dept()
    const { postId } = await on.records.post({
      deptId: (await on.records.dept({ parentId: parent.deptId })).deptId,
    })
    expect(await on.admin.rows(`/system/post/list?deptId=${parent.deptId}`)).toEqual([])
    expect(await on.admin.rows(`/system/post/list?belongDeptId=${parent.deptId}`)).toMatchObject([{ postId }])
  })

  it('neither disables nor deletes a post that someone holds', async () => {
    const post = await on.records.post()
    await on.records.user({ postIds: [post.postId] })
    const disabled = await on.admin.send('PUT', '/system/post', { ...post, status: '1' })
    expect(disabled).toEqual(refusal('该岗位下存在已分配用户，不能禁用!'))
    expect(await on.admin.send('DELETE', `/system/post/${post.postId}`)).toEqual(
      refusal(`${post.postName}已分配，不能删除!`),
    )
    expect(await on.admin.send('DELETE', `/system/post/${(await on.records.post()).postId}`)).toEqual(done)
  })
})
