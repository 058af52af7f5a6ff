import { expect, it } from 'vitest'
import { webPageOf } from '@main/backend/tools/workflow/form'

const backend = { webAddress: 'https://oa.example.com' }
const task = { id: '7', businessId: 'a&b', formPath: '/purchase/order/index' }

it('links to the page on which the back office opens a task', () => {
  expect(webPageOf(backend, task)).toBe(
    'https://oa.example.com/purchase/order/index?id=a%26b&type=approval&taskId=7',
  )
  expect(webPageOf({ webAddress: null }, task)).toBeUndefined()
})

it('never lets a stored form path lead off the company’s site', () => {
  expect(webPageOf(backend, { ...task, formPath: '@elsewhere.example/x' })).toBe(backend.webAddress)
})
