import { expect, it } from 'vitest'
import { writes } from '../../../contract/support/contract'
import { uniqueName, uniquePhone } from '../../../contract/support/records'
import { openDesk } from './support'

writes('finding and counting people', (on) => {
  it('finds a keyword in any field, and treats wildcards as text', async () => {
    const [nickName, phone, email] = [uniqueName(), uniquePhone(), `${uniqueName()}@example.com`]
    const { userId, userName } = await on.records.user({ nickName, email, [on.admin.phone]: phone })
    const desk = await openDesk(on.admin.server)
    for (const keyword of [userName.toUpperCase(), nickName, phone, email]) {
      const { data } = await desk.read('search_user', { keyword })
      expect(data).toMatchObject({ total: 1, rows: [{ user_id: userId, status: 'enabled' }] })
      expect(data.ambiguous).toBeUndefined()
    }
    expect((await desk.read('search_user', { keyword: '%' })).data.total).toBe(0)
  })

  it('takes a blank filter as none', async () => {
    const { userName } = await on.records.user()
    const desk = await openDesk(on.admin.server)
    const { data } = await desk.read('count_users', { keyword: userName, dept_id: '', status: '', from: '' })
    expect(data.counted).toBe(1)
    expect(data.rows.at(-1)).toEqual({ dept_path: 'none', count: 1, with_sub_departments: 1 })
  })

  it('tells namesakes apart by department, and says to ask', async () => {
    const nickName = uniqueName()
    const homes = [await on.records.dept(), await on.records.dept()]
    for (const { deptId } of homes) await on.records.user({ nickName, deptId })
    const { data } = await (await openDesk(on.admin.server)).read('search_user', { keyword: nickName })
    expect(data.ambiguous).toContain('ask')
    expect(data.rows.map((row) => row.dept_path)).toEqual(
      homes.map(({ deptName }) => expect.stringContaining(deptName)),
    )
  })

  it('pages, never shows the first page again, and counts all rows', async () => {
    const top = await on.records.dept()
    const [below, empty] = [
      await on.records.dept({ parentId: top.deptId }),
      await on.records.dept({ parentId: top.deptId }),
    ]
    await on.records.user({ deptId: top.deptId, status: '1' })
    for (let made = 0; made < 2; made++) await on.records.user({ deptId: below.deptId })
    const desk = await openDesk(on.admin.server)
    const page = (args) => desk.read('search_user', { dept_id: top.deptId, page_size: 2, ...args })

    expect((await page({})).data).toMatchObject({
      total: 3,
      rows: { length: 2 },
      more: expect.stringContaining('page 2'),
    })
    expect((await page({ page: 2 })).data).toEqual({ total: 3, rows: [expect.anything()] })
    expect((await page({ page: 3 })).data).toEqual({
      total: 3,
      rows: [],
      more: expect.stringContaining('past the end'),
    })
    const whole = await page({ all_rows: true })
    expect([whole.data.rows.length, whole.result.blocks[0].rows.length]).toEqual([2, 3])

    const count = async (group_by) => (await desk.read('count_users', { dept_id: top.deptId, group_by })).data
    expect(await count('dept')).toMatchObject({
      counted: 3,
      rows: [
        { dept_id: top.deptId, count: 1, with_sub_departments: 3 },
        { dept_id: below.deptId, count: 2, with_sub_departments: 2 },
        { dept_id: empty.deptId, count: 0, with_sub_departments: 0 },
      ],
    })
    expect((await count('status')).rows).toEqual([
      { status: 'enabled', count: 2 },
      { status: 'disabled', count: 1 },
    ])
  })

  it('takes a period in ISO 8601, with one end or both, in any zone', async () => {
    const { userName, createTime } = await on.records.user()
    const desk = await openDesk(on.admin.server)
    const total = async (period) =>
      (await desk.read('search_user', { keyword: userName, ...period })).data.total
    const day = createTime.slice(0, 10)
    const instant = Date.parse(`${createTime.replace(' ', 'T')}+08:00`)
    expect(await total({ from: day, to: day })).toBe(1)
    expect(await total({ from: new Date(instant).toISOString() })).toBe(1)
    expect(await total({ from: new Date(instant + 1000).toISOString() })).toBe(0)
    expect(await total({ to: new Date(instant - 1000).toISOString() })).toBe(0)
    expect(await desk.refusal('search_user', { from: '上周五' })).toContain('ISO 8601')
  })
})
