import { useEffect } from 'react'
import { request } from '../core'

const reportEveryMs = 60_000
const signs = ['pointerdown', 'pointermove', 'keydown', 'wheel'] as const

/** Tells the core that the person is here, which keeps their token alive. */
export function useActivity(): void {
  useEffect(() => {
    const stop = new AbortController()
    let reportedAt = 0
    function report(): void {
      if (Date.now() - reportedAt < reportEveryMs) return
      reportedAt = Date.now()
      request('account.active', {}).catch(() => undefined)
    }
    for (const sign of signs)
      window.addEventListener(sign, report, { passive: true, capture: true, signal: stop.signal })
    return () => stop.abort()
  }, [])
}
