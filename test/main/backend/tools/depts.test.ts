import { expect, it } from 'vitest'
import { unknownId, writes } from '../../../contract/support/contract'
import { password, uniqueName } from '../../../contract/support/records'
import { changesOf, effectsOf, openDesk, shownBy } from './support'

writes('department tools', (on) => {
  const stored = async ({ deptId }) =>
    (await on.admin.data('/system/dept/list')).find((dept) => String(dept.deptId) === String(deptId))
  const disable = ({ deptId, parentId, deptName }) =>
    on.admin.must('PUT', '/system/dept', { deptId, parentId, deptName, orderNum: 9, status: '1' })

  it('gives the choices for a name that fits two, with their full paths', async () => {
    const root = await on.records.rootDept()
    const [north, south, deptName] = [await on.records.dept(), await on.records.dept(), uniqueName()]
    for (const { deptId } of [north, south]) await on.records.dept({ parentId: deptId, deptName })
    const desk = await openDesk(on.admin.server)

    const { data } = await desk.read('search_dept', { keyword: deptName })
    expect(data.ambiguous).toMatch(/ask\. Never guess/)
    expect(data.rows.map((row) => row.dept_path)).toEqual(
      [north, south].map((branch) => `${root.deptName} / ${branch.deptName} / ${deptName}`),
    )
    const narrowed = (await desk.read('search_dept', { keyword: `${south.deptName} ${deptName}` })).data
    expect(narrowed).toEqual({ total: 1, rows: [data.rows[1]] })
    expect(await desk.refusal('delete_dept', { dept_id: deptName })).toContain('not a name')
  })

  it('creates one, showing its parent and leader by name, and undoes that', async () => {
    const [parent, leader] = [await on.records.dept(), await on.records.user()]
    const desk = await openDesk(on.admin.server)
    await desk.read('search_dept')
    const made = await desk.change('create_dept', {
      dept_name: '新组',
      parent_id: parent.deptId,
      leader: leader.userId,
    })
    expect(shownBy(made.preview)).toMatchObject({
      Parent: expect.stringContaining(parent.deptName),
      Leader: `${leader.nickName} (${leader.userName})`,
    })
    expect(made.readBack).toBe('matches')
    expect(await stored({ deptId: made.data.dept_id })).toMatchObject({
      deptName: '新组',
      leader: leader.userId,
    })
    expect((await desk.read('search_dept')).result.text).toContain(made.data.dept_id)
    expect(await desk.refusal('create_dept', { dept_name: '新组', parent_id: parent.deptId })).toContain(
      'exists already',
    )

    await desk.undo(made)
    expect(await stored({ deptId: made.data.dept_id })).toBeUndefined()
  })

  it('refuses a parent that is unknown or disabled', async () => {
    const parent = await on.records.dept({ status: '1' })
    const desk = await openDesk(on.admin.server)
    expect(await desk.refusal('create_dept', { dept_name: 'x', parent_id: unknownId })).toMatch(
      /^no_such_record/,
    )
    expect(await desk.refusal('create_dept', { dept_name: 'x', parent_id: parent.deptId })).toContain(
      'disabled',
    )
  })

  it('renames without waking a disabled parent, and says so before enabling does', async () => {
    const parent = await on.records.dept()
    const child = await on.records.dept({ parentId: parent.deptId, phone: '0755123456' })
    await disable(child)
    await disable(parent)
    const desk = await openDesk(on.admin.server)

    await desk.change('update_dept', { dept_id: child.deptId, dept_name: '改名' })
    expect(await stored(child)).toMatchObject({
      deptName: '改名',
      phone: '0755123456',
      orderNum: 9,
      status: '1',
    })
    expect((await stored(parent)).status).toBe('1')

    const enabled = await desk.change('update_dept', { dept_id: child.deptId, status: 'enabled' })
    expect(effectsOf(enabled.preview)).toContain(
      `Also enables its parent departments that are disabled (${parent.deptName})`,
    )
    expect(enabled).toMatchObject({ readBack: 'matches', undo: null })
    expect((await stored(parent)).status).toBe('0')
  })

  it('moves a branch and moves it back, but never under itself', async () => {
    const [target, top] = [await on.records.dept(), await on.records.dept()]
    const below = await on.records.dept({ parentId: top.deptId })
    const desk = await openDesk(on.admin.server)
    expect(await desk.refusal('update_dept', { dept_id: top.deptId, parent_id: below.deptId })).toContain(
      'under itself',
    )

    const moved = await desk.change('update_dept', { dept_id: top.deptId, parent_id: target.deptId })
    expect(changesOf(moved.preview).Parent[1]).toContain(target.deptName)
    expect(effectsOf(moved.preview)).toContain(below.deptName)
    expect((await stored(below)).ancestors).toContain(target.deptId)
    await desk.undo(moved)
    expect((await stored(below)).ancestors).toBe(below.ancestors)
  })

  it('refuses to delete or disable one that is in use', async () => {
    const [staffed, withPost] = [await on.records.dept(), await on.records.dept()]
    await on.records.user({ deptId: staffed.deptId })
    const { postName } = await on.records.post({ deptId: withPost.deptId })
    const desk = await openDesk(on.admin.server)
    expect(await desk.refusal('delete_dept', { dept_id: staffed.deptId })).toContain('still has members (1)')
    expect(await desk.refusal('update_dept', { dept_id: staffed.deptId, status: 'disabled' })).toContain(
      'members',
    )
    expect(await desk.refusal('delete_dept', { dept_id: withPost.deptId })).toContain(postName)
  })

  it('shows an account with no department permission its own department', async () => {
    const { deptId, deptName } = await on.records.dept()
    const { user } = await on.records.person('5', { deptId })
    const desk = await openDesk(on.admin.server, user.userName, password)
    expect((await desk.read('get_current_dept')).data).toEqual({ dept_id: deptId, dept_name: deptName })
  })
})
