import { expect, it } from 'vitest'
import { done, forbidden, refusal, writes } from './support/contract'
import { password, uniqueName, uniquePhone } from './support/records'

writes('guards and filters', (on) => {
  it('refuses the same write twice in a row, unless the first failed', async () => {
    const { noticeId, noticeTitle } = await on.records.notice()
    const edit = (body: object) => on.admin.send('PUT', '/system/notice', body)
    expect(await edit({ noticeId, noticeTitle })).toEqual(done)
    expect(await edit({ noticeId, noticeTitle })).toEqual(refusal('不允许重复提交，请稍候再试'))
    expect(await edit({ noticeId, noticeTitle, remark: 'other' })).toEqual(done)
    expect(await edit({ noticeId: 999_999, noticeTitle })).toEqual(refusal('操作失败'))
    expect(await edit({ noticeId: 999_999, noticeTitle })).toEqual(refusal('操作失败'))
  })

  it('silently deletes what lies between < and >, even across fields', async () => {
    expect((await on.records.user({ remark: 'a < b, c > d' })).remark).toBe('a  d')
    const spliced = await on.records.user({ nickName: 'x<y', remark: 'z>w' })
    expect(spliced).toMatchObject({ nickName: 'xw', remark: null })
  })

  it('answers malformed JSON with an empty HTTP 500 in 5.x, and code 400 in 6.x', async () => {
    const response = await on.admin.fetch('POST', '/system/notice', '{x')
    expect(response.status).toBe(on.admin.is5 ? 500 : 200)
    expect(await response.text()).toMatch(on.admin.is5 ? /^$/ : /"code":400/)
  })

  it('answers a wrongly typed field with code 400, and several faults with one message', async () => {
    expect((await on.admin.send('POST', '/system/dept', { deptName: 'x', orderNum: 'first' })).code).toBe(400)
    expect((await on.admin.send('POST', '/system/dept', {})).msg).toMatch(/^(部门名称|显示顺序)不能为空$/)
  })

  it('refuses what the caller has no permission for', async () => {
    const { wire } = await on.records.person('5')
    for (const path of ['/system/user/list', '/system/menu/list', '/monitor/online/list']) {
      expect(await wire.get(path)).toEqual(forbidden)
    }
    expect(await wire.send('POST', '/system/notice', { noticeTitle: uniqueName(), noticeType: '1' })).toEqual(
      forbidden,
    )
  })

  it('keeps the permissions of the moment of sign-in', async () => {
    const { user, wire } = await on.records.person('5')
    const { roleId } = await on.records.role('4')
    await on.admin.must('PUT', `/system/user/authRole?userId=${user.userId}&roleIds=${roleId}`)
    expect((await wire.data('/system/user/getInfo')).permissions).not.toContain('system:user:list')
    const again = await wire.signIn(user.userName, password)
    expect((await again.data('/system/user/getInfo')).permissions).toContain('system:user:list')
  })

  it('masks even one’s own phone and e-mail, except in the profile', async () => {
    const [name, phone] = [uniqueName(), uniquePhone()]
    const { wire } = await on.records.person('5', { email: `${name}@example.com`, [on.admin.phone]: phone })
    expect((await wire.data('/system/user/getInfo')).user).toMatchObject({
      email: 'c***********@example.com',
      [wire.phone]: `199****${phone.slice(7)}`,
    })
    expect((await wire.data('/system/user/profile')).user[wire.phone]).toBe(phone)
  })

  it('narrows lists to the data scope, and refuses a record outside it with code 500', async () => {
    const own = await on.records.dept()
    const below = await on.records.dept({ parentId: own.deptId })
    const colleague = await on.records.user({ deptId: below.deptId })
    const stranger = await on.records.user({ deptId: own.parentId })
    const { user, wire } = await on.records.person('4', { deptId: own.deptId })

    expect((await wire.rows('/system/user/list')).map(({ userId }) => userId)).toEqual([
      colleague.userId,
      user.userId,
    ])
    expect((await wire.data('/system/dept/list')).map(({ deptId }) => deptId)).toEqual([
      own.deptId,
      below.deptId,
    ])
    expect(await wire.rows('/system/post/list')).toEqual([])
    expect(await wire.get(`/system/user/${stranger.userId}`)).toEqual(refusal('没有权限访问用户数据！'))
    expect(await wire.get(`/system/dept/${own.parentId}`)).toEqual(refusal('没有权限访问部门数据！'))
  })

  it('finds operations of type 0 through businessTypes, but not businessType', async () => {
    await on.admin.must('GET', `${on.admin.loginLog}/unlock/${(await on.records.user()).userName}`)
    const typesBy = async (filter: string) =>
      new Set(
        (await on.admin.rows(`/monitor/operlog/list?${filter}=0&pageSize=50`)).map((row) => row.businessType),
      )
    await expect.poll(() => typesBy('businessTypes')).toEqual(new Set([0]))
    expect(await typesBy('businessType')).toContain(1)
  })

  it('logs a write under the caller’s name, without its password', async () => {
    const { userName } = await on.records.user()
    const entry = async () =>
      (await on.admin.rows('/monitor/operlog/list?title=用户管理&businessType=1&pageSize=50')).find(
        ({ operParam }) => operParam.includes(userName),
      )
    await expect.poll(entry).toMatchObject({ operName: 'admin', requestMethod: 'POST', status: 0 })
    expect((await entry()).operParam).not.toContain(password)
  })
})
