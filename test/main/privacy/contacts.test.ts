import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { contactsIn } from '@main/privacy/contacts'
import { Directory } from '@main/privacy/directory'
import { fieldMask } from '@main/privacy/masked-fields'
import { restore, restoringStream } from '@main/privacy/restore'

test.each([
  ['请致电13912345678或写信给li.na+hr@example.com.cn。', ['li.na+hr@example.com.cn', '13912345678']],
  ['+86 139 1234 5678, +8613912345679', ['139 1234 5678', '13912345679']],
  ['0755-8888 6666 / (010) 62345678 / 400-123-4567', ['0755-8888 6666', '(010) 62345678', '400-123-4567']],
  ['+1 415 555 0100', ['+1 415 555 0100']],
  [JSON.stringify({ text: '联系：\nna@example.com' }), ['na@example.com']],
  [JSON.stringify({ phone: '88886666', params: '{"phonenumber":"7777666"}' }), ['88886666', '7777666']],
  [
    '{"user_id":"1761391234567800001","at":"2027-01-04T18:00:00+08:00","phone":"138****0001","n":1761391234567}',
    [],
  ],
])('finds the contacts in %s', (text, contacts) => {
  expect(contactsIn(text)).toEqual(contacts)
})

const values = ['13800000001', '0755-8888666', 'li@example.com', 'ali@example.com', '13800000001@example.com']
const directory = new Directory()
values.forEach((value, at) => directory.add({ number: at + 1, value }))
const texts = fc
  .array(fc.constantFrom(...values, '[', ']', 'phone', '-', '9', 'x', '_', ' ', '好', '@', '.'))
  .map((parts) => parts.join(''))

test('no contact survives in any company, and any split of the stream restores the text', () => {
  const property = fc.property(texts, fc.integer({ min: 1, max: 12 }), (text, size) => {
    const issued = new Map()
    const hidden = directory.hide(text, issued)
    expect(values.filter((value) => hidden.includes(value))).toEqual([])
    expect(restore(hidden, issued)).toBe(text)

    let shown = ''
    const stream = restoringStream((_kind, delta) => (shown += delta), issued)
    for (let at = 0; at < hidden.length; at += size) stream.write('text', hidden.slice(at, at + size))
    stream.end()
    expect(shown).toBe(text)
  })
  fc.assert(property, { seed: 5, numRuns: 2000 })
})

test.each([
  ['{"id":1761391234567800001,"nickName":"李娜"}', '{"id":1761391234567800001,"nickName":X}'],
  ['Note\n{"rows":[{"roles":[{"id":"1"}],"a":1}]}', 'Note\n{"rows":[{"roles":X,"a":1}]}'],
  ['{"rows":[{"phonenumber":"1"},{"nick_name":"李', '{"rows":[{"phonenumber":X},{"nick_name":X'],
  [String.raw`{"params":"{\"nickName\":\"李娜\"}"}`, String.raw`{"params":"{\"nickName\":\X\"}"}`],
])('masks fields in %s', (text, expected) => {
  const masked = fieldMask(['nick_name', 'roles', 'phone'])(text)
  expect(masked.replaceAll(/"\[withheld by company policy\]"?/g, 'X')).toBe(expected)
})
