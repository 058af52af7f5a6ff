import { expect, it } from 'vitest'
import { unknownId, writes } from '../../../contract/support/contract'
import { effectsOf, openDesk } from './support'

writes('role tools', (on) => {
  const rolesOf = async ({ userId }) =>
    (await on.admin.data(`/system/user/${userId}`)).roleIds.map(String).sort()

  it('grants to those who lack a role, names who is signed out, and undoes for them alone', async () => {
    const [granted, kept] = [await on.records.role('4'), await on.records.role('5')]
    const [holder, newcomer] = [await on.records.person('4'), await on.records.person('5')]
    const desk = await openDesk(on.admin.server)
    const args = { role_id: granted.roleId, user_ids: [holder.user.userId, newcomer.user.userId] }

    const made = await desk.change('grant_role', args)
    expect(effectsOf(made.preview)).toBe(
      `Signs this person out at once: ${newcomer.user.nickName} (${newcomer.user.userName}).`,
    )
    expect(made.preview.subject).toContain(newcomer.user.nickName)
    expect(made.preview.changes[0]).toMatchObject({ before: null, after: granted.roleName })
    expect(made.readBack).toBe('matches')
    expect(await rolesOf(newcomer.user)).toEqual([granted.roleId, kept.roleId].map(String).sort())
    expect((await newcomer.wire.get('/system/user/getInfo')).code).toBe(401)
    expect((await holder.wire.get('/system/user/getInfo')).code).toBe(200)
    const members = await desk.read('search_role_members', {
      role_id: granted.roleId,
      keyword: newcomer.user.userName,
    })
    expect(members.data.total).toBe(1)
    expect(await desk.refusal('grant_role', args)).toMatch(/^nothing_to_change/)

    expect((await desk.undo(made)).readBack).toBe('matches')
    expect(await rolesOf(newcomer.user)).toEqual([String(kept.roleId)])
    expect(await rolesOf(holder.user)).toEqual([String(granted.roleId)])
  })

  it('takes away a person’s last role', async () => {
    const { roleId } = await on.records.role('5')
    const user = await on.records.user({ roleIds: [roleId] })
    await (
      await openDesk(on.admin.server)
    ).change('revoke_role', { role_id: roleId, user_ids: [user.userId] })
    expect(await rolesOf(user)).toEqual([])
  })

  it('refuses unknown people and roles, oneself, and the super administrator’s role', async () => {
    const { roleId } = await on.records.role('5')
    const { userId } = await on.records.user()
    const { user: admin } = await on.admin.data('/system/user/getInfo')
    const desk = await openDesk(on.admin.server)
    const refusal = (role_id, id) => desk.refusal('grant_role', { role_id, user_ids: [id] })
    expect(await refusal(roleId, unknownId)).toMatch(/^no_such_record/)
    expect(await refusal(unknownId, userId)).toMatch(/^no_such_record/)
    expect(await refusal(roleId, admin.userId)).toContain('your own account')
    expect(await refusal(admin.roles[0].roleId, userId)).toContain('super administrator')
    expect(await desk.refusal('search_role_members', { role_id: unknownId })).toMatch(/^no_such_record/)
  })

  it('lists the permissions that a holder gets, the parents’ too', async () => {
    const { roleId } = await on.records.role('4')
    const { wire } = await on.records.person('4')
    const { permissions } = await wire.data('/system/user/getInfo')
    const desk = await openDesk(on.admin.server)
    const { result } = await desk.read('get_role_permissions', { role_id: roleId, all_rows: true })
    const listed = new Set(result.blocks.at(-1).rows.flatMap(({ perms }) => perms ?? []))
    expect(listed).toEqual(new Set(permissions))
    expect(listed).toContain('system:user:list')
  })
})
