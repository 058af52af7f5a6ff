import { expect, it } from 'vitest'
import { writes } from '../../../contract/support/contract'
import { uniqueName } from '../../../contract/support/records'
import { changesOf, openDesk } from './support'

writes('post tools', (on) => {
  const stored = (id) => on.admin.data(`/system/post/${id}`)

  it('creates one with the status that the backend has no default for, and undoes that', async () => {
    const { deptId, deptName } = await on.records.dept()
    const desk = await openDesk(on.admin.server)
    const post = { post_name: '质检员', post_code: uniqueName(), dept_id: deptId }
    const made = await desk.change('create_post', post)
    expect(made).toMatchObject({
      readBack: 'matches',
      data: { dept_path: expect.stringContaining(deptName) },
    })
    expect(await stored(made.data.post_id)).toMatchObject({ postName: '质检员', status: '0' })
    expect((await desk.read('search_posts', { dept_id: deptId })).data.total).toBe(1)
    expect(await desk.refusal('create_post', { ...post, post_name: '别的' })).toContain('exists already')
    await desk.undo(made)
    expect(await stored(made.data.post_id)).toBeNull()
  })

  it('changes only what is given, clears text, and undoes both', async () => {
    const { postId, postCode, postName } = await on.records.post({ remark: '备注' })
    const desk = await openDesk(on.admin.server)
    const post_name = uniqueName()
    const edited = await desk.change('update_post', { post_id: postId, post_name, remark: '' })
    expect(changesOf(edited.preview)).toEqual({ Name: [postName, post_name], Remark: ['备注', null] })
    expect(await stored(postId)).toMatchObject({ postName: post_name, postCode, postSort: 9, remark: '' })
    await desk.undo(edited)
    expect(await stored(postId)).toMatchObject({ postName, remark: '备注' })
  })
})
