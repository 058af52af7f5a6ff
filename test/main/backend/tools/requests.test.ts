import { expect, test } from 'vitest'
import { rowsOf, startWithBackend } from '../../../support/company'

test('a page of departments asks only for the leaders that it shows', async () => {
  const { app, wire } = await startWithBackend({ hasWindow: false })
  const rows = rowsOf((await app.call('search_dept', { page_size: 3 })).calls[0])
  const asked = wire.sent.filter(({ url }) => url.includes('/system/user/list'))
  expect(asked.map(({ url }) => new URL(url).searchParams.get('userIds'))).toEqual([
    rows.map(({ leader }) => leader).join(),
  ])
  expect(rows.map((row) => row.leader_name)).toEqual(Array(3).fill(expect.stringMatching(/^\S+ \(\w+\)$/)))
})
