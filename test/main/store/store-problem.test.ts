import { statfsSync } from 'node:fs'
import { expect, test, vi } from 'vitest'
import { storeProblem } from '@main/store/store-problem'

vi.mock('node:fs', () => ({ statfsSync: vi.fn() }))

test.each([
  [0, 'store_full'],
  [1e6, 'store_unwritable'],
])('an error of input or output with %i blocks free is %s', (bavail, code) => {
  statfsSync.mockReturnValue({ bavail, bsize: 4096 })
  expect(storeProblem({ code: 'SQLITE_IOERR' }, 'data/deskhand.db')).toMatchObject({ code })
})
