export const defaultTimings = {
  /** Long, because a first start under `npx` or `uvx` downloads the server. */
  startMs: 120_000,
  /** How long a turn waits for a start before it goes on without that server. */
  patienceMs: 25_000,
  /** A server that failed to start is left alone for this long, unless the person restarts it. */
  retryMs: 30_000,
  /** Kept open after its last use, so that a server keeps its state while an assembly is rebuilt. */
  idleMs: 120_000,
  /** List changes that come within this time are read as one. */
  settleMs: 30,
  signInMs: 300_000,
}
export type Timings = typeof defaultTimings
