import { expect, test } from 'vitest'
import { phrase } from '@shared/phrase'
import { sortRows } from '../../../src/renderer/blocks/sort-rows'

const sorted = (values, direction = 'ascending') =>
  sortRows(
    values.map((value) => ({ value })),
    { key: 'value', direction },
    'en',
  ).map(({ value }) => value)

test('names sort by pinyin, numbers by value, and phrases as they are read', () => {
  expect(sorted(['张三', '安琪', '李四'])).toEqual(['安琪', '李四', '张三'])
  expect(sorted([10, -2, 1.5])).toEqual([-2, 1.5, 10])
  expect(sorted(['第10组', '第9组'])).toEqual(['第9组', '第10组'])
  expect(sorted([phrase('安', 'b'), phrase('张', 'a')]).map(({ en }) => en)).toEqual(['a', 'b'])
})

test('blanks come last in both directions', () => {
  expect(sorted([null, 'a', 'b'])).toEqual(['a', 'b', null])
  expect(sorted(['', 'a', 'b'], 'descending')).toEqual(['b', 'a', ''])
})
