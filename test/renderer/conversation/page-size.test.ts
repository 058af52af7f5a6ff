import { expect, test } from 'vitest'
import { charactersAtOnce, endOf, startOf } from '../../../src/renderer/conversation/page-size'

/** A turn for each share of what is drawn at once. */
const pageOf = (...shares) => ({
  turns: shares.map((_, index) => ({ id: `t${index + 1}`, number: index + 1 })),
  messages: shares.map((share, index) => ({
    turnId: `t${index + 1}`,
    text: '字'.repeat(share * charactersAtOnce),
  })),
  calls: [],
})
const numbers = ({ turns }) => turns.map(({ number }) => number)

test('short turns are drawn together, and long ones a few at a time', () => {
  expect(numbers(endOf(pageOf(0.1, 0.1, 0.1), null))).toEqual([1, 2, 3])
  expect(numbers(endOf(pageOf(0.4, 0.4, 0.4), null))).toEqual([2, 3])
  expect(numbers(startOf(pageOf(0.4, 0.4, 0.4, 0.4), 1))).toEqual([2, 3])
})

test('a turn of any length is drawn', () => {
  expect(numbers(endOf(pageOf(5, 5), null))).toEqual([2])
  expect(numbers(startOf(pageOf(5, 5, 5), 1))).toEqual([2])
})

test('loading again drops no turn that is drawn', () => {
  const page = pageOf(5, 5, 5, 5)
  expect(numbers(endOf(page, { turns: page.turns.slice(1, 3) }))).toEqual([2, 3, 4])
})
