import { setImmediate } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { oneAtATime } from '../../../src/renderer/core/one-at-a-time'

test('a burst of calls runs the work now, and once more after it', async () => {
  const finishers = []
  const start = oneAtATime(() => new Promise((finish) => finishers.push(finish)))
  for (let call = 0; call < 50; call++) start()
  expect(finishers).toHaveLength(1)

  for (const run of [0, 1]) await setImmediate(finishers[run]())
  expect(finishers).toHaveLength(2)
})
