import { expect, it } from 'vitest'
import { crashed, done, reads, refusal, unknownId } from './support/contract'

reads('lists and errors', (on) => {
  const list = '/system/dict/type/list'
  const types = async (query: string) =>
    (await on.admin.rows(`${list}?${query}`)).map(({ dictType }) => dictType)

  it('puts a page at the top level in 5.x and under data in 6.x', async () => {
    const reply = await on.admin.get(`${list}?pageSize=2`)
    expect(Object.keys(reply).sort()).toEqual(
      on.admin.is5 ? ['code', 'msg', 'rows', 'total'] : ['code', 'data', 'msg'],
    )
    expect((reply.data ?? reply).rows).toHaveLength(2)
  })

  it('gives every row when no size is asked for', async () => {
    const { rows, total } = await on.admin.page(list)
    expect(total).toBeGreaterThan(10)
    expect(rows).toHaveLength(total)
  })

  it('gives page 1 again for a page past the end, or before the start', async () => {
    const first = await types('pageSize=5&pageNum=1')
    expect(await types('pageSize=5&pageNum=2')).not.toEqual(first)
    expect(await types('pageSize=5&pageNum=999')).toEqual(first)
    expect(await types('pageSize=5&pageNum=0')).toEqual(first)
  })

  it('gives no rows for size 0, and no total for a negative size', async () => {
    expect(await types('pageSize=0')).toEqual([])
    expect(await on.admin.page(`${list}?pageSize=-1`)).toMatchObject({
      total: 0,
      rows: await on.admin.rows(list),
    })
  })

  it('sorts only when given both a column and a direction', async () => {
    const ascending = await types('orderByColumn=dictId&isAsc=ascending')
    expect(await types('orderByColumn=dictId&isAsc=desc')).toEqual(ascending.toReversed())
    expect(await types('isAsc=desc')).toEqual(ascending)
    expect(await on.admin.get(`${list}?orderByColumn=dictId&isAsc=up`)).toEqual(refusal('排序参数有误'))
    expect(await on.admin.get(`${list}?orderByColumn=nothing&isAsc=asc`)).toEqual(crashed)
  })

  it('applies a date range only with both ends, and reads a bare date as midnight', async () => {
    const roles = (query: string) => on.admin.rows(`/system/role/list?${query}`)
    const [role] = await roles('')
    const day = role.createTime.slice(0, 10)
    expect(await roles(`params%5BbeginTime%5D=${day}&params%5BendTime%5D=${role.createTime}`)).toContainEqual(
      role,
    )
    expect(await roles(`params%5BbeginTime%5D=${day}&params%5BendTime%5D=${day}`)).not.toContainEqual(role)
    expect(await roles('params%5BendTime%5D=2000-01-01')).toContainEqual(role)
  })

  it('ignores a date range on dictionaries in 6.x', async () => {
    const found = await types('params%5BbeginTime%5D=2000-01-01&params%5BendTime%5D=2000-01-02')
    expect(found).toEqual(on.admin.is5 ? [] : await types(''))
  })

  it('ignores case in a text filter, and takes % and _ as wildcards', async () => {
    expect(await types('dictType=YES_NO')).toEqual(['sys_yes_no'])
    expect(await types('dictType=y_s%25no')).toContain('sys_yes_no')
  })

  it('writes seed ids as numbers in 5.x and as 19 digits in 6.x', async () => {
    const { user } = await on.admin.data('/system/user/getInfo')
    expect(user.userId).toBe(on.admin.is5 ? 1 : '1761100000000000001')
    const root = await on.records.rootDept()
    expect(root).toMatchObject({ deptId: on.admin.is5 ? 100 : '1761000000000000100', parentId: 0 })
  })

  it.each(['dept', 'post', 'notice', 'role', 'menu'])('gives null for an unknown %s', async (subject) => {
    expect(await on.admin.get(`/system/${subject}/${unknownId}`)).toEqual(done)
  })

  it('crashes on an unknown user', async () => {
    expect(await on.admin.get(`/system/user/${unknownId}`)).toEqual(crashed)
  })

  it('reports a bad path, method or parameter in the envelope', async () => {
    expect(await on.anonymous.get('/nothing')).toEqual(refusal('请求地址不存在', 404))
    expect((await on.admin.get('/system/dept')).code).toBe(405)
    expect(await on.admin.get('/system/user/x')).toEqual(
      refusal(expect.stringContaining('请求参数类型不匹配')),
    )
  })
})
