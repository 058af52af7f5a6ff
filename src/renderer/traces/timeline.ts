import type { Span } from '@shared/contract/traces'

type Timed = Pick<Span, 'kind' | 'startedAt' | 'endedAt'>

/** A longer stretch with no step or call under way is a wait for the person. */
const longestPauseMs = 1000

/** Turns a clock time into time worked since `start`, so that a day's wait for an approval flattens no bar. */
export function workClock(start: number, spans: readonly Timed[]): (time: number) => number {
  const work = spans.filter(({ kind }) => kind === 'step' || kind === 'call')
  // An expert or a node lasts through its waits, so only its end marks activity.
  const ends = spans.map(({ endedAt }) => ({ startedAt: endedAt, endedAt }))
  const waits: { from: number; to: number }[] = []
  let busyUntil = start
  for (const { startedAt, endedAt } of [...work, ...ends].sort((a, b) => a.startedAt - b.startedAt)) {
    if (startedAt - busyUntil > longestPauseMs) waits.push({ from: busyUntil, to: startedAt })
    busyUntil = Math.max(busyUntil, endedAt)
  }
  return (time) =>
    waits.reduce((worked, { from, to }) => worked - Math.max(0, Math.min(time, to) - from), time - start)
}
