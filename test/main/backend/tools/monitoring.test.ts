import { expect, it } from 'vitest'
import { writes } from '../../../contract/support/contract'
import { password, uniqueName } from '../../../contract/support/records'
import { openDesk } from './support'

writes('monitoring tools', (on) => {
  it('lists who is online without anyone’s token', async () => {
    const { user, wire } = await on.records.person('5')
    await on.anonymous.signIn(user.userName, password)
    const desk = await openDesk(on.admin.server)
    const { data, result } = await desk.read('search_online_users', { keyword: user.userName })
    expect(data).toMatchObject({ total: 2, people: 1 })
    expect(Math.abs(Date.parse(data.rows[0].login_time) - Date.now())).toBeLessThan(600_000)
    expect(JSON.stringify([result, desk.app.events])).not.toContain(wire.token)
  })

  it('lists operations without the data that was sent', async () => {
    const remark = uniqueName()
    await on.records.post({ remark })
    const raw = () => on.admin.rows('/monitor/operlog/list?pageSize=20').then(JSON.stringify)
    await expect.poll(raw, { timeout: 10_000 }).toContain(remark)

    const desk = await openDesk(on.admin.server)
    const { data, result } = await desk.read('search_operation_logs', {
      module: '岗位',
      action: 'create',
      status: 'succeeded',
    })
    expect(data.rows[0]).toMatchObject({ url: '/system/post', action: 'create', status: 'succeeded' })
    expect(JSON.stringify(result)).not.toContain(remark)
  })

  it('filters by the action whose code, 0, the backend would ignore', async () => {
    await on.records.post()
    const desk = await openDesk(on.admin.server)
    const { data } = await desk.read('count_operation_logs', { group_by: 'action', action: 'other' })
    expect(data.rows.filter(({ action }) => action !== 'other')).toEqual([])
  })

  it('lists and counts failed sign-ins', async () => {
    const { userName } = await on.records.user()
    for (const secret of ['wrong-one', 'wrong-two', password]) await on.anonymous.login(userName, secret)
    const desk = await openDesk(on.admin.server)
    const counted = async () =>
      (await desk.read('count_login_logs', { group_by: 'status', user_name: userName })).data.rows
    await expect.poll(counted, { timeout: 10_000 }).toEqual([
      { status: 'failed', count: 2 },
      { status: 'succeeded', count: 1 },
    ])
    expect((await desk.read('search_login_logs', { user_name: userName, status: 'failed' })).data.total).toBe(
      2,
    )
  })
})
