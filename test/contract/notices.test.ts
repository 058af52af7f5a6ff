import { expect, it } from 'vitest'
import { adminName, adminPassword, crashed, dateTime, done, reads, refusal, writes } from './support/contract'
import { uniqueName } from './support/records'

writes('notices', (on) => {
  it('stores a body as HTML under the author’s name, and lists the oldest first', async () => {
    const tag = uniqueName()
    const first = await on.records.notice({ noticeTitle: `${tag} 1`, noticeContent: '<b>停电</b>' })
    const second = await on.records.notice({ noticeTitle: `${tag} 2` })
    expect(first).toMatchObject({
      noticeContent: '<b>停电</b>',
      createByName: adminName,
      status: '0',
      createTime: dateTime,
    })
    expect(
      await on.admin.rows(`/system/notice/list?noticeTitle=${tag}&createByName=${adminName}&status=1`),
    ).toEqual([first, second])
  })

  it('refuses tags in a title, and crashes without a type', async () => {
    const add = (notice: object) => on.admin.send('POST', '/system/notice', notice)
    expect(await add({ noticeTitle: '<b>x</b>', noticeType: '1' })).toEqual(
      refusal('公告标题不能包含脚本字符'),
    )
    expect(await add({ noticeTitle: '长'.repeat(51), noticeType: '1' })).toEqual(
      refusal('公告标题不能超过50个字符'),
    )
    expect(await add({ noticeTitle: uniqueName() })).toEqual(crashed)
  })

  it('deletes several at once', async () => {
    const path = `/system/notice/${(await on.records.notice()).noticeId},${(await on.records.notice()).noticeId}`
    expect(await on.admin.send('DELETE', path)).toEqual(done)
    expect(await on.admin.send('DELETE', path)).toEqual(refusal('操作失败'))
  })

  it('pushes the title to everyone at once, even of a closed notice', async () => {
    const stream = await (await on.records.person('5')).wire.listen()
    const { noticeTitle } = await on.records.notice({ status: '1' })
    const received = await stream.until(on.admin.is5 ? `${noticeTitle}\n` : noticeTitle)
    const data = received
      .split('\n')
      .find((line) => line.includes(noticeTitle))
      .slice('data:'.length)
    expect(received).toContain('event:message\n')
    expect(on.admin.is5 ? { type: 'notice', message: data } : JSON.parse(data)).toMatchObject({
      type: 'notice',
      message: `[公告] ${noticeTitle}`,
    })
    await stream.close()
  })
})

reads('the push channel', (on) => {
  it('gives a dead token an empty reply in 5.x, and code 401 in 6.x', async () => {
    const response = await on.anonymous.fetch('GET', on.admin.is5 ? '/resource/sse' : '/resource/message')
    expect(await response.text()).toMatch(on.admin.is5 ? /^$/ : /"code":401/)
  })

  it('closes a token’s stream when it opens another', async () => {
    const wire = await on.anonymous.signIn(adminName, adminPassword)
    const [first, second] = [await wire.listen(), await wire.listen()]
    expect((await first.untilClosed()).includes('data:kicked')).toBe(!wire.is5)
    await second.close()
  })
})
