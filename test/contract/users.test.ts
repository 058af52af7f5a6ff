import { expect, it } from 'vitest'
import {
  adminName,
  adminPassword,
  crashed,
  done,
  forbidden,
  refusal,
  unknownId,
  writes,
} from './support/contract'
import { password, uniqueName, uniquePhone } from './support/records'

writes('users', (on) => {
  const read = ({ userId }) => on.admin.data(`/system/user/${userId}`)
  const edit = ({ userId, userName, nickName }, changes: object) =>
    on.admin.send('PUT', '/system/user', { userId, userName, nickName, ...changes })
  const add = (fields: object) =>
    on.admin.send('POST', '/system/user', { userName: uniqueName(), nickName: 'x', password, ...fields })

  it('wants a unique name, phone and e-mail', async () => {
    const [phone, email] = [{ [on.admin.phone]: uniquePhone() }, `${uniqueName()}@example.com`]
    const { userName } = await on.records.user({ ...phone, email })
    expect((await add({ userName })).msg).toBe(`新增用户'${userName}'失败，登录账号已存在`)
    expect((await add(phone)).msg).toMatch(/失败，手机号码已存在$/)
    expect((await add({ email })).msg).toMatch(/失败，邮箱账号已存在$/)
  })

  it('validates some fields, and crashes on a phone number that is too long', async () => {
    expect(await add({ nickName: ' ' })).toEqual(refusal('用户昵称不能为空'))
    expect(await add({ nickName: '长'.repeat(31) })).toEqual(refusal('用户昵称长度不能超过30个字符'))
    expect(await add({ email: 'nobody' })).toEqual(refusal('邮箱格式不正确'))
    expect(await add({ [on.admin.phone]: '+8613800000000' })).toEqual(crashed)
  })

  it('ignores the other generation’s field names', async () => {
    const user = await on.records.user(
      on.admin.is5 ? { phoneNumber: uniquePhone() } : { phonenumber: uniquePhone() },
    )
    expect(user).toMatchObject({ [on.admin.phone]: '', [on.admin.sex]: '0', status: '0', deptId: null })
  })

  it('finds the people of a department and of those below it', async () => {
    const dept = await on.records.dept()
    const { userId } = await on.records.user({
      deptId: (await on.records.dept({ parentId: dept.deptId })).deptId,
    })
    expect(await on.admin.rows(`/system/user/list?deptId=${dept.deptId}`)).toMatchObject([{ userId }])
  })

  it('keeps roles and posts that an update leaves out, and cannot empty them', async () => {
    const [{ roleId }, other, { postId, deptId }] = [
      await on.records.role('5'),
      await on.records.role('4'),
      await on.records.post(),
    ]
    const user = await on.records.user({ deptId, roleIds: [roleId], postIds: [postId] })
    expect(await edit(user, { remark: 'changed', postIds: [] })).toEqual(done)
    expect(await edit(user, { roleIds: [] })).toEqual(refusal('用户角色不能为空'))
    expect(await on.admin.send('PUT', `/system/user/authRole?userId=${user.userId}&roleIds=`)).toEqual(done)
    const kept = await read(user)
    expect(kept).toMatchObject({ roleIds: [roleId], postIds: [postId], user: { roles: [{ roleId }] } })
    expect(kept.roles.length).toBeGreaterThan(1)

    expect(await edit(user, { roleIds: [other.roleId] })).toEqual(done)
    expect((await read(user)).roleIds).toEqual([other.roleId])
    expect(await edit(user, { roleIds: [unknownId] })).toEqual(refusal('没有权限访问角色的数据'))
  })

  it('hides the posts of someone who has no department', async () => {
    const { postId } = await on.records.post()
    expect((await read(await on.records.user({ postIds: [postId] }))).postIds).toBeNull()
  })

  it('breaks the login when an update carries a password', async () => {
    const user = await on.records.user()
    expect(await edit(user, { password: 'Another-1' })).toEqual(done)
    expect((await on.anonymous.login(user.userName, 'Another-1')).code).toBe(500)
    expect((await on.anonymous.login(user.userName, password)).code).toBe(500)
  })

  it('resets a password only when encrypted', async () => {
    const { userId, userName } = await on.records.user()
    const reset = (encrypted: boolean) =>
      on.admin.send('PUT', '/system/user/resetPwd', { userId, password: 'Another-1' }, { encrypted })
    expect(await reset(false)).toEqual(forbidden)
    expect(await reset(true)).toEqual(done)
    expect((await on.anonymous.login(userName, 'Another-1')).code).toBe(200)
  })

  it('protects the super administrator', async () => {
    const { user } = await on.admin.data('/system/user/getInfo')
    expect(await edit(user, {})).toEqual(refusal('不允许操作超级管理员用户'))
    expect(await on.admin.send('DELETE', `/system/user/${user.userId}`)).toEqual(refusal('当前用户不能删除'))
    expect((await add({ roleIds: [user.roles[0].roleId] })).msg).toMatch(
      /^不允许为普通用户分配超级管理员角色/,
    )
  })

  it('deletes a user, whose name is then free', async () => {
    const { userId, userName } = await on.records.user()
    expect(await on.admin.send('DELETE', `/system/user/${userId}`)).toEqual(done)
    expect((await on.records.user({ userName, nickName: '再次' })).userId).not.toBe(userId)
  })

  it('erases what a profile update leaves out in 5.x, and keeps it in 6.x', async () => {
    const email = `${uniqueName()}@example.com`
    const { wire } = await on.records.person('5', { email })
    expect(await wire.send('PUT', '/system/user/profile', { nickName: '新名' })).toEqual(done)
    expect((await wire.data('/system/user/profile')).user).toMatchObject({
      nickName: '新名',
      email: wire.is5 ? null : email,
    })
  })

  it('refuses an empty phone number in a profile update', async () => {
    const { wire } = await on.records.person('5')
    expect(await wire.send('PUT', '/system/user/profile', { [wire.phone]: '' })).toEqual(
      refusal('手机号格式不正确'),
    )
  })
})

writes('a role’s members', (on) => {
  it('adds and removes one role, and signs those people out', async () => {
    const { user, wire } = await on.records.person('5')
    const { roleId } = await on.records.role('4')
    const change = (action: string, from = on.admin) =>
      from.send('PUT', `/system/role/authUser/${action}?roleId=${roleId}&userIds=${user.userId}`)
    const members = () =>
      on.admin.rows(`/system/role/authUser/allocatedList?roleId=${roleId}&userName=${user.userName}`)

    expect(await change('selectAll')).toEqual(done)
    expect(await members()).toMatchObject([{ userId: user.userId, [wire.sex]: wire.is5 ? null : '0' }])
    await expect.poll(async () => (await wire.get('/system/user/getInfo')).code, { timeout: 5000 }).toBe(401)
    const otherToken = await on.admin.signIn(adminName, adminPassword)
    expect(await change('selectAll', otherToken)).toEqual(crashed)

    expect(await change('cancelAll')).toEqual(done)
    expect(await members()).toEqual([])
    expect((await on.admin.data(`/system/user/${user.userId}`)).roleIds).toHaveLength(1)
  })

  it('refuses the caller’s own id', async () => {
    const [{ user }, { roleId }] = [await on.admin.data('/system/user/getInfo'), await on.records.role('4')]
    const path = `/system/role/authUser/selectAll?roleId=${roleId}&userIds=${user.userId}`
    expect(await on.admin.send('PUT', path)).toEqual(refusal('不允许修改当前用户角色!'))
  })
})
