import { expect, test } from 'vitest'
import { workClock } from '../../../src/renderer/traces/timeline'

const span = (kind, startedAt, endedAt) => ({ kind, startedAt, endedAt })

test('a wait for the person is left out, and a slow step is not', () => {
  const clock = workClock(100, [
    span('step', 110, 5100),
    span('expert', 5100, 90_300),
    span('call', 90_000, 90_200),
  ])
  expect([110, 5100, 50_000, 90_000, 90_300].map(clock)).toEqual([10, 5000, 5000, 5000, 5300])
})
