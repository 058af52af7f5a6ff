import type { Database } from '../store/database'
import type { StandIn } from './stand-in/server'

export interface DemoServer {
  /** Starts it on first use. Until then none of the demo is even loaded. */
  start(): Promise<StandIn>
  close(): Promise<void>
}

export function demoServer(db: Database): DemoServer {
  let started: Promise<StandIn> | undefined

  async function start(): Promise<StandIn> {
    const [{ startStandIn }, { storedCompany }] = await Promise.all([
      import('./stand-in/server'),
      import('./stored-company'),
    ])
    return startStandIn({ storage: storedCompany(db) })
  }

  return {
    start: () => (started ??= start()),
    close: async () => (await started)?.close(),
  }
}
