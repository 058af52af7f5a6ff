import { expect, it } from 'vitest'
import { unknownId, writes } from '../../../contract/support/contract'
import { password, uniqueName, uniquePhone } from '../../../contract/support/records'
import { changesOf, effectsOf, openDesk, shownBy } from './support'

writes('user tools', (on) => {
  const stored = (id) => on.admin.data(`/system/user/${id}`)
  const canSignIn = async (userName, secret) => (await on.anonymous.login(userName, secret)).code === 200

  it('creates an account whose random password is shown once and kept nowhere', async () => {
    const [dept, role] = [await on.records.dept(), await on.records.role('5')]
    const post = await on.records.post()
    const desk = await openDesk(on.admin.server)
    const [user_name, phone] = [uniqueName(), uniquePhone()]
    const args = {
      user_name,
      nick_name: '林夏',
      dept_id: dept.deptId,
      phone,
      role_ids: [role.roleId],
      post_ids: [post.postId],
    }
    const pending = await desk.propose('create_user', args)
    expect(shownBy(pending.approval.preview)).toMatchObject({ Roles: role.roleName, Posts: post.postName })
    expect(desk.passwords()).toEqual([])

    const made = await desk.approve(pending)
    expect(made).toMatchObject({
      readBack: 'matches',
      data: { phone, posts: [{ id: post.postId, name: post.postName }] },
    })
    const [shown, ...more] = desk.passwords()
    expect(more).toEqual([])
    expect(await canSignIn(user_name, shown.password)).toBe(true)
    expect(JSON.stringify([made, desk.app.events.filter((event) => event !== shown)])).not.toContain(
      shown.password,
    )
    expect(await stored(made.data.user_id)).toMatchObject({
      user: { [on.admin.sex]: '2' },
      roleIds: [role.roleId],
    })

    expect(await desk.refusal('create_user', { user_name, nick_name: '重名' })).toContain('林夏')
    expect(
      await desk.refusal('create_user', { user_name: 'ab', nick_name: 'x', password: 'chosen' }),
    ).toContain('password')
    expect((await desk.undo(made)).readBack).toBe('matches')
    expect(await on.admin.rows(`/system/user/list?userName=${user_name}`)).toEqual([])
  })

  it('creates an account with an empty list of roles', async () => {
    const desk = await openDesk(on.admin.server)
    const made = await desk.change('create_user', {
      user_name: uniqueName(),
      nick_name: '无角色',
      role_ids: [],
      post_ids: [],
    })
    expect(made.readBack).toBe('matches')
    await desk.undo(made)
  })

  it('changes only what is given, keeps the password and roles, and undoes', async () => {
    const [from, to] = [await on.records.dept(), await on.records.dept()]
    const phone = uniquePhone()
    const { user } = await on.records.person('5', { deptId: from.deptId, [on.admin.phone]: phone })
    const { roleIds } = await stored(user.userId)
    const desk = await openDesk(on.admin.server)
    const moved = await desk.change('update_user', {
      user_id: user.userId,
      dept_id: to.deptId,
      gender: '女',
      phone,
    })
    expect(changesOf(moved.preview)).toEqual({
      Department: [expect.stringContaining(from.deptName), expect.stringContaining(to.deptName)],
      Gender: [expect.anything(), 'Female'],
    })
    expect(moved.readBack).toBe('matches')
    expect(await stored(user.userId)).toMatchObject({
      user: { deptId: to.deptId, [on.admin.sex]: '1', [on.admin.phone]: phone },
      roleIds,
    })
    expect(await canSignIn(user.userName, password)).toBe(true)
    await desk.undo(moved)
    expect((await stored(user.userId)).user.deptId).toBe(from.deptId)
  })

  it('shows the roles that a person holds, not those on offer, and replaces them', async () => {
    const [held, other] = [await on.records.role('5'), await on.records.role('4')]
    const { userId } = await on.records.user({ roleIds: [held.roleId] })
    const desk = await openDesk(on.admin.server)
    expect((await desk.read('get_user', { user_id: userId })).data.roles).toEqual([
      { id: String(held.roleId), name: held.roleName },
    ])
    const replaced = await desk.change('update_user', { user_id: userId, role_ids: [other.roleId] })
    expect(changesOf(replaced.preview)).toEqual({ Roles: [held.roleName, other.roleName] })
    expect((await stored(userId)).roleIds).toEqual([other.roleId])
    await desk.undo(replaced)
    expect((await stored(userId)).roleIds).toEqual([held.roleId])
  })

  it('refuses what the backend would damage, drop or ignore', async () => {
    const { deptId } = await on.records.dept()
    const { postId } = await on.records.post({ deptId })
    const { user } = await on.records.person('5', { deptId, postIds: [postId] })
    const { user: admin } = await on.admin.data('/system/user/getInfo')
    const desk = await openDesk(on.admin.server)
    const refusal = (args) => desk.refusal('update_user', { user_id: user.userId, ...args })

    expect(await refusal({ remark: 'a < b, c > d' })).toMatch(/^filtered_text/)
    expect(await refusal({ nick_name: '甲<', remark: '>乙' })).toMatch(/^filtered_text/)
    expect(await refusal({ phone: '158****8888' })).toContain('masked')
    expect(await refusal({ email: 'c****@163.com' })).toContain('masked')
    expect(await refusal({ role_ids: [] })).toContain('revoke_role')
    expect(await refusal({ post_ids: [] })).toContain('cannot empty')
    expect(await refusal({ role_ids: [admin.roles[0].roleId] })).toContain('super administrator')
    expect(await refusal({ dept_id: unknownId })).toMatch(/^no_such_record/)
    expect(await refusal({ nick_name: user.nickName })).toMatch(/^nothing_to_change/)
    expect(await refusal({ user_id: admin.userId, nick_name: '改' })).toContain('super administrator')
    expect(await refusal({ user_id: unknownId, nick_name: '改' })).toMatch(/^no_such_record/)
    expect(await desk.refusal('delete_user', { user_id: admin.userId })).toContain('your own account')
    expect(await desk.refusal('disable_user', { user_id: admin.userId })).toContain('your own account')
  })

  it('disables an account, says that it stays signed in, and undoes by enabling', async () => {
    const { user, wire } = await on.records.person('5')
    const desk = await openDesk(on.admin.server)
    const stopped = await desk.change('disable_user', { user_id: user.userId })
    expect(effectsOf(stopped.preview)).toContain('does not sign them out')
    expect((await wire.get('/system/user/getInfo')).code).toBe(200)
    expect(await canSignIn(user.userName, password)).toBe(false)
    expect((await desk.undo(stopped)).readBack).toBe('matches')
    expect(await canSignIn(user.userName, password)).toBe(true)
  })

  it('resets a password', async () => {
    const { userId, userName } = await on.records.user()
    const desk = await openDesk(on.admin.server)
    const reset = await desk.change('reset_password', { user_id: userId })
    const [shown] = desk.passwords()
    expect(shown.userName).toBe(userName)
    expect(JSON.stringify(reset)).not.toContain(shown.password)
    expect(await canSignIn(userName, password)).toBe(false)
    expect(await canSignIn(userName, shown.password)).toBe(true)
  })

  it('unlocks an account only once that is approved, although the request is a GET', async () => {
    const { userName } = await on.records.user()
    for (let attempt = 0; attempt < 5; attempt++) await canSignIn(userName, 'wrong-one')
    const desk = await openDesk(on.admin.server)
    const pending = await desk.propose('unlock_user', { user_name: userName })
    expect(await canSignIn(userName, password)).toBe(false)
    await desk.approve(pending)
    expect(await canSignIn(userName, password)).toBe(true)
    expect(await desk.refusal('unlock_user', { user_name: uniqueName() })).toMatch(/^no_such_record/)
  })

  it('edits one’s own profile without erasing or masking the rest', async () => {
    const contact = {
      [on.admin.phone]: uniquePhone(),
      email: `${uniqueName()}@example.com`,
      [on.admin.sex]: '1',
    }
    const { user } = await on.records.person('5', contact)
    const desk = await openDesk(on.admin.server, user.userName, password)
    const renamed = await desk.change('update_my_profile', { nick_name: '新名字' })
    expect(renamed.readBack).toBe('matches')
    expect((await stored(user.userId)).user).toMatchObject({ nickName: '新名字', ...contact })
    await desk.undo(renamed)
    expect((await desk.read('get_current_user')).data).toMatchObject({
      nick_name: user.nickName,
      email: contact.email,
    })
  })

  it('edits a profile that has no phone number', async () => {
    const { user } = await on.records.person('5')
    const desk = await openDesk(on.admin.server, user.userName, password)
    await desk.change('update_my_profile', { gender: 'female' })
    expect((await stored(user.userId)).user[on.admin.sex]).toBe('1')
  })

  it('refuses a person outside the account’s data scope before any approval', async () => {
    const [own, other] = [await on.records.dept(), await on.records.dept()]
    const outsider = await on.records.user({ deptId: other.deptId })
    const { user } = await on.records.person('4', { deptId: own.deptId })
    const desk = await openDesk(on.admin.server, user.userName, password)
    expect(await desk.refusal('get_user', { user_id: outsider.userId })).toMatch(/^no_such_record/)
    expect(await desk.refusal('search_user', { dept_id: other.deptId })).toMatch(/^no_such_record/)
    expect((await desk.read('search_user', { keyword: outsider.userName })).data.total).toBe(0)
  })
})
