import type { Foundation } from '../foundation'

/** Well within the 30 idle minutes after which a stock server ends a token. */
const touchEveryMs = 5 * 60_000
const lookEveryMs = 60_000
const awayAfterMs = 30 * 60_000

export interface KeepAlive {
  /** The person has just used the window. */
  active(): Promise<void>
  /** Whether they were there lately. Other requests in the background would keep a token alive too. */
  isPresent(): boolean
  close(): void
}

/** Touches the tokens only while the person is there, so that an unattended computer still signs out. */
export function keepAlive(
  { host, policy }: Pick<Foundation, 'host' | 'policy'>,
  touch: () => Promise<unknown>,
): KeepAlive {
  let activeAt = Date.now()
  let touchedAt = -Infinity

  async function active(): Promise<void> {
    activeAt = Date.now()
    if (!policy.keepAlive || Date.now() - touchedAt < touchEveryMs) return
    touchedAt = Date.now()
    await touch().catch(() => undefined)
  }

  function look(): void {
    if ((host.idleSeconds?.() ?? Infinity) * 1000 < lookEveryMs) void active()
  }

  const timer = host.hasWindow ? setInterval(look, lookEveryMs).unref() : undefined
  return { active, isPresent: () => Date.now() - activeAt < awayAfterMs, close: () => clearInterval(timer) }
}
