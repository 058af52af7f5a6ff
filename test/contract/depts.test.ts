import { expect, it } from 'vitest'
import { crashed, done, refusal, unknownId, writes } from './support/contract'
import { uniqueName } from './support/records'

writes('departments', (on) => {
  const read = ({ deptId }) => on.admin.data(`/system/dept/list?deptId=${deptId}`).then(([dept]) => dept)
  const edit = ({ deptId, parentId, deptName, orderNum }, changes: object) =>
    on.admin.send('PUT', '/system/dept', { deptId, parentId, deptName, orderNum, ...changes })
  const add = (fields: object) =>
    on.admin.send('POST', '/system/dept', { deptName: uniqueName(), orderNum: 1, ...fields })

  it('gives a new one a 19-digit id as a string, and names its parent only in the detail', async () => {
    const [root, dept] = [await on.records.rootDept(), await on.records.dept()]
    expect(dept).toMatchObject({
      deptId: expect.stringMatching(/^\d{19}$/),
      ancestors: `0,${root.deptId}`,
      parentName: null,
    })
    expect((await on.admin.data(`/system/dept/${dept.deptId}`)).parentName).toBe(root.deptName)
  })

  it.each([undefined, 0, unknownId])('refuses the parent %s', async (parentId) => {
    expect(await add({ parentId })).toEqual(on.admin.is5 ? crashed : refusal('父部门不存在'))
  })

  it('wants a name that is unique among siblings only', async () => {
    const { deptId, deptName, parentId } = await on.records.dept()
    expect(await add({ deptName, parentId })).toEqual(refusal(`新增部门'${deptName}'失败，部门名称已存在`))
    expect((await on.records.dept({ deptName, parentId: deptId })).parentId).toBe(deptId)
  })

  it('keeps what an update leaves out, clears text sent empty, and crashes without the parent', async () => {
    const dept = await on.records.dept({ phone: '12345', deptCategory: 'A' })
    expect(await edit(dept, { phone: '' })).toEqual(done)
    expect(await read(dept)).toMatchObject({ phone: '', deptCategory: 'A' })
    expect(await edit(dept, { parentId: undefined })).toEqual(crashed)
  })

  it('moves a whole subtree', async () => {
    const [target, moved] = [await on.records.dept(), await on.records.dept()]
    const child = await on.records.dept({ parentId: moved.deptId })
    expect(await edit(moved, { parentId: target.deptId })).toEqual(done)
    expect((await read(child)).ancestors).toBe(`${target.ancestors},${target.deptId},${moved.deptId}`)
    expect(await on.admin.data(`/system/dept/list?belongDeptId=${target.deptId}`)).toHaveLength(3)
  })

  it('does not stop a move below its own child', async () => {
    const parent = await on.records.dept()
    const child = await on.records.dept({ parentId: parent.deptId })
    expect(await edit(parent, { parentId: child.deptId })).toEqual(done)
    expect((await read(parent)).parentId).toBe(child.deptId)
    await edit(parent, {})
  })

  it('disables from the bottom up, and enabling one enables all above it', async () => {
    const parent = await on.records.dept()
    const child = await on.records.dept({ parentId: parent.deptId })
    expect(await edit(parent, { status: '1' })).toEqual(refusal('该部门包含未停用的子部门!'))
    expect(await edit(child, { status: '1' })).toEqual(done)
    expect(await edit(parent, { status: '1' })).toEqual(done)
    expect(await add({ parentId: parent.deptId })).toEqual(refusal('部门停用，不允许新增'))
    expect(await edit(child, { status: '0' })).toEqual(done)
    expect((await read(parent)).status).toBe('0')
  })

  it('refuses to delete one that is in use with code 601', async () => {
    const remove = ({ deptId }) => on.admin.send('DELETE', `/system/dept/${deptId}`)
    const parent = await on.records.dept()
    const staffed = await on.records.dept({ parentId: parent.deptId })
    await on.records.user({ deptId: staffed.deptId })
    expect(await remove(await on.records.rootDept())).toEqual(refusal('默认部门,不允许删除', 601))
    expect(await remove(parent)).toEqual(refusal('存在下级部门,不允许删除', 601))
    expect(await remove(staffed)).toEqual(refusal('部门存在用户,不允许删除', 601))
    expect(await remove(await on.records.dept())).toEqual(done)
    expect(await remove({ deptId: unknownId })).toEqual(refusal('操作失败'))
  })
})
