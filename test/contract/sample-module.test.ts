import { expect, it } from 'vitest'
import { done, writes } from './support/contract'
import { uniqueName } from './support/records'

writes('the sample module', (on) => {
  it('creates, changes and deletes a row', async () => {
    const { userId, deptId } = (await on.admin.data('/system/user/getInfo')).user
    const row = { userId, deptId, orderNum: 1, testKey: uniqueName(), value: 'before' }
    expect(await on.admin.send('POST', '/demo/demo', row)).toEqual(done)
    const [{ id }] = await on.admin.rows(`/demo/demo/list?testKey=${row.testKey}`)
    expect(await on.admin.send('PUT', '/demo/demo', { ...row, id, value: 'after' })).toEqual(done)
    expect((await on.admin.data(`/demo/demo/${id}`)).value).toBe('after')
    expect(await on.admin.send('DELETE', `/demo/demo/${id}`)).toEqual(done)
    expect(await on.admin.data(`/demo/demo/${id}`)).toBeNull()
  })
})
