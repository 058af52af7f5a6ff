import { describe, expect, it } from 'vitest'
import { admin, clerk, hr, otherAdmin, start } from './start'

describe.each([5, 6] as const)('the demo accounts in %i.x', (generation) => {
  it('keeps the HR manager to the head office', async () => {
    const { as } = await start({ generation })
    const [all, own] = [await as(admin), await as(hr)]
    const [headOffice] = await all.data('/system/dept/list?deptName=深圳总公司')
    expect(await own.rows('/system/user/list')).toEqual(
      await all.rows(`/system/user/list?deptId=${headOffice.deptId}`),
    )

    const [{ userId }] = await all.rows('/system/user/list?deptId=102')
    const reply = await own.send('PUT', '/system/user/changeStatus', { userId, status: '1' })
    expect(reply.msg).toBe('没有权限访问用户数据！')
  })

  it('lets the HR manager hire into the head office with a role', async () => {
    const own = await (await start({ generation })).as(hr)
    const [{ roleId }] = await own.rows('/system/role/list?roleKey=staff')
    await own.must('POST', '/system/user', {
      userName: 'new',
      nickName: '新人',
      deptId: 103,
      roleIds: [roleId],
    })
    expect(await own.rows('/system/user/list?nickName=新人')).toMatchObject([{ deptName: '研发部门' }])
  })

  it('lets the clerk read notices, and little else', async () => {
    const own = await (await start({ generation })).as(clerk)
    expect((await own.get('/system/notice/list')).code).toBe(200)
    expect((await own.get('/system/user/list')).code).toBe(403)
    expect((await own.send('POST', '/system/notice', {})).code).toBe(403)
  })

  it('passes a leave request from the administrator to HR, with a push', async () => {
    const { as } = await start({ generation })
    const [first, second] = [await as(admin), await as(hr)]
    const stream = await second.listen()
    const [{ id, businessId }] = await first.rows('/workflow/task/pageByTaskWait')
    await first.must('POST', '/workflow/task/completeTask', { taskId: id, messageType: ['1'] })
    expect(await stream.until('及时处理')).toContain('请假申请')

    const [next] = await second.rows('/workflow/task/pageByTaskWait')
    await second.must('POST', '/workflow/task/completeTask', { taskId: next.id })
    expect((await second.data(`/workflow/leave/${businessId}`)).status).toBe('finish')
  })
})

describe('tenants', () => {
  it('see nothing of each other, except pushed titles', async () => {
    const { as } = await start()
    const [main, other] = [await as(admin), await as(otherAdmin)]
    const stream = await other.listen()
    await main.must('POST', '/system/notice', { noticeTitle: '内部消息', noticeType: '1' })
    expect(await stream.until('内部消息')).toContain('[通知] 内部消息')

    const [{ noticeId }] = await main.rows('/system/notice/list?noticeTitle=内部消息')
    expect(await other.data(`/system/notice/${noticeId}`)).toBeNull()
    expect((await other.send('DELETE', `/system/notice/${noticeId}`)).msg).toBe('操作失败')
    expect((await other.get('/system/user/3')).msg).toBe('没有权限访问用户数据！')
    expect(await other.rows('/monitor/online/list')).toMatchObject([{ tokenId: other.token }])
  })

  it('have a limit on seats', async () => {
    const other = await (await start()).as(otherAdmin)
    const hire = (number: number) =>
      other.send('POST', '/system/user', { userName: `u${number}`, nickName: 'u' })
    for (let seat = 13; seat <= 20; seat++) expect((await hire(seat)).code).toBe(200)
    expect((await hire(21)).msg).toBe('当前租户下用户名额不足，请联系管理员')
  })
})
