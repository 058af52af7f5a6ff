import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { refuseFilteredText } from '@main/backend/markup-filter'

const put = (more) => () => refuseFilteredText({ method: 'PUT', path: '/system/user', ...more })

test('names the field, or both where the tag spans two', () => {
  expect(put({ body: { nickName: 'a', remark: 'a < b, c > d' } })).toThrow(/text in remark is/)
  expect(put({ body: { nickName: 'a<', email: '', remark: '->' } })).toThrow(/nickName and remark/)
  expect(put({ query: { message: '<b>' } })).toThrow(/message/)
})

test('lets through what the server leaves alone', () => {
  expect(put({ query: { a: '<', b: '>' } })).not.toThrow()
  expect(put({ path: '/system/notice', body: { noticeContent: '<p>x</p>' } })).not.toThrow()
  expect(put({ method: 'GET', query: { a: '<b>' } })).not.toThrow()
})

test('refuses exactly the bodies that the filter would change', () => {
  const text = fc.string({ unit: fc.constantFrom('<', '>', 'a', '\n', '"'), maxLength: 4 })
  const bodies = fc.dictionary(text, fc.oneof(text, fc.array(text, { maxLength: 2 })), { maxKeys: 3 })
  const isRefused = (body) => {
    try {
      return put({ body })() ?? false
    } catch {
      return true
    }
  }
  fc.assert(
    fc.property(bodies, (body) => void expect(isRefused(body)).toBe(/<[^<]*?>/.test(JSON.stringify(body)))),
    { seed: 1, numRuns: 500 },
  )
})
