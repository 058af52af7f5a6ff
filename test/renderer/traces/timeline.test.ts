import { expect, test } from 'vitest'
import { workClock } from '../../../src/renderer/traces/timeline'

const span = (kind, startedAt, endedAt, waitedMs = null) => ({ kind, startedAt, endedAt, waitedMs })

test('the wait for an approval is left out, and a slow step is not', () => {
  const clock = workClock(100, [
    span('step', 110, 5100),
    span('expert', 5100, 9300),
    span('call', 9000, 9200, 3900),
  ])
  expect([110, 5100, 7000, 9000, 9300].map(clock)).toEqual([10, 5000, 5000, 5000, 5300])
})

test('a slow start counts as work, and an hour until the next sign-in does not', () => {
  const clock = workClock(0, [span('step', 8000, 9000), span('call', 3_600_000, 3_600_100)])
  expect([8000, 3_600_100].map(clock)).toEqual([8000, 9100])
})

test('the work before an approval is asked for is no part of its wait', () => {
  expect(workClock(0, [span('call', 1400, 1450, 1100)])(1450)).toBe(350)
})
