import type { Span } from '@shared/contract/traces'

/** With no approval to explain it, a longer pause is still a wait: for a sign-in, or for the app to be opened. */
const longestPauseMs = 30_000

const waitBefore = (span: Span): number => (span.kind === 'call' && span.waitedMs) || 0

/** Turns a clock time into time worked since `start`, so that a day's wait for an approval flattens no bar. */
export function workClock(start: number, spans: readonly Span[]): (time: number) => number {
  const work = spans
    // An expert or a node lasts through its waits, so only its end marks activity.
    .map((span) =>
      span.kind === 'step' || span.kind === 'call' ? span : { ...span, startedAt: span.endedAt },
    )
    .sort((a, b) => a.startedAt - b.startedAt || waitBefore(b) - waitBefore(a))
  const waits: { from: number; to: number }[] = []
  let busyUntil = start
  for (const span of work) {
    const to = span.startedAt
    const from = to - busyUntil > longestPauseMs ? busyUntil : Math.max(busyUntil, to - waitBefore(span))
    if (from < to) waits.push({ from, to })
    busyUntil = Math.max(busyUntil, span.endedAt)
  }
  return (time) =>
    waits.reduce((worked, { from, to }) => worked - Math.max(0, Math.min(time, to) - from), time - start)
}
