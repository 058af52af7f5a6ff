import { afterEach, describe, expect, it, vi } from 'vitest'
import type { CompanyStorage } from '@main/demo/company/company'
import { memoryStorage } from '../../../support/memory-storage'
import { admin, start } from './start'

const notice = { noticeTitle: '机房停电', noticeType: '2' }
const getInfo = '/system/user/getInfo'

afterEach(() => vi.useRealTimers())

function letPass(minutes: number) {
  vi.setSystemTime(Date.now() + minutes * 60_000)
}

describe('the stand-in server', () => {
  it('serves only under its base path', async () => {
    const { standIn, as } = await start({ basePath: '/prod-api/' })
    expect(standIn.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/prod-api$/)
    expect((await (await as(admin)).get(getInfo)).code).toBe(200)
    expect((await fetch(new URL('/auth/code', standIn.url))).status).toBe(404)
  })

  it('takes only a plain login with encryption off', async () => {
    const { anonymous } = await start({ encryption: false })
    expect((await anonymous.login(admin.userName, admin.password, {}, { encrypted: false })).code).toBe(200)
    await expect(anonymous.login(admin.userName, admin.password)).rejects.toThrow('HTTP 500')
  })

  it('closes with a push stream open', async () => {
    const { standIn, as } = await start()
    await (await as(admin)).listen()
    await standIn.close()
    await expect(fetch(standIn.url)).rejects.toThrow('fetch failed')
  })
})

describe('storage', () => {
  it('is not written by a sign-in or a read', async () => {
    const storage = memoryStorage()
    const update = vi.spyOn(storage, 'update')
    await (await (await start({ storage })).as(admin)).rows('/system/user/list')
    expect(update).not.toHaveBeenCalled()
  })

  it('is shared by two stand-ins, while tokens are not', async () => {
    const storage = memoryStorage()
    const [first, second] = [
      await (await start({ storage })).as(admin),
      await (await start({ storage })).as(admin),
    ]
    await first.must('POST', '/system/notice', notice)
    expect(await second.rows('/system/notice/list?noticeTitle=机房')).toHaveLength(1)
    const headers = { authorization: `Bearer ${first.token}` }
    expect((await second.send('GET', getInfo, undefined, { headers })).code).toBe(401)
  })

  it('may run a change twice, and the notice is still stored and pushed once', async () => {
    const inner = memoryStorage()
    const storage: CompanyStorage = {
      read: inner.read,
      async update(change) {
        change(structuredClone(await inner.read()))
        return inner.update(change)
      },
    }
    const wire = await (await start({ storage })).as(admin)
    const stream = await wire.listen()
    await wire.must('POST', '/system/notice', notice)
    await wire.must('POST', '/system/notice', { ...notice, noticeTitle: 'end' })
    expect((await stream.until('end')).match(/机房停电/g)).toHaveLength(1)
    expect(await wire.rows('/system/notice/list?noticeTitle=机房')).toHaveLength(1)
  })

  it('keeps nothing of a refused write but its log entry', async () => {
    const wire = await (await start()).as(admin)
    await wire.send('POST', '/system/user', { userName: 'half', nickName: 'half', roleIds: [404] })
    expect(await wire.rows('/system/user/list?userName=half')).toEqual([])
    expect(await wire.rows('/monitor/operlog/list?status=1')).toMatchObject([
      { errorMsg: '没有权限访问角色的数据' },
    ])
  })
})

describe('time', () => {
  it('ends a token after 30 idle minutes, and after 7 days of use', async () => {
    const { as } = await start()
    const [idle, busy] = [await as(admin), await as(admin)]
    const codeAfter = (minutes: number, wire = busy) => {
      letPass(minutes)
      return wire.get(getInfo).then(({ code }) => code)
    }
    expect(await codeAfter(28)).toBe(200)
    expect(await codeAfter(2, idle)).toBe(401)
    for (let minutes = 30 + 25; minutes < 7 * 24 * 60; minutes += 25) expect(await codeAfter(25)).toBe(200)
    expect(await codeAfter(25)).toBe(401)
  })

  it('ends every token on demand', async () => {
    const { standIn, as } = await start()
    const wire = await as(admin)
    standIn.expireTokens()
    expect((await wire.get(getInfo)).code).toBe(401)
  })

  it('lifts a lock-out after 10 minutes', async () => {
    const { anonymous } = await start()
    for (let attempt = 0; attempt < 5; attempt++) await anonymous.login('admin', 'wrong-one')
    letPass(9)
    expect((await anonymous.login('admin', admin.password)).code).toBe(500)
    letPass(1)
    expect((await anonymous.login('admin', admin.password)).code).toBe(200)
  })

  it('writes again when a request is repeated after 5 seconds, in Shanghai time', async () => {
    vi.setSystemTime('2030-01-01T16:00:00Z')
    const wire = await (await start()).as(admin)
    await wire.must('POST', '/system/notice', notice)
    letPass(0.1)
    await wire.must('POST', '/system/notice', notice)
    const rows = await wire.rows('/system/notice/list?noticeTitle=机房')
    expect(rows.map(({ createTime }) => createTime)).toEqual(['2030-01-02 00:00:00', '2030-01-02 00:00:06'])
  })
})
