import type { EventBus } from './event-bus'
import type { Fetch, Host } from './host'
import type { Policy } from './policy/policy'
import type { Secrets } from './secrets/secrets'
import type { Database } from './store/database'

/** What the composition root builds first. Each further part picks from it what it needs. */
export interface Foundation {
  readonly host: Pick<Host, 'dataFolder' | 'env' | 'demo' | 'hasWindow' | 'idleSeconds'>
  readonly policy: Policy
  readonly db: Database
  readonly events: EventBus
  readonly secrets: Secrets
  readonly fetch: Fetch
  /** The one way out to the person's browser. It refuses all but http and https. */
  readonly openLink: (url: string) => Promise<void>
}
