import { createAudit, type Audit } from '../audit/audit'
import { openOrStartAfresh } from '../backup/damage'
import { EventBus } from '../event-bus'
import type { Foundation } from '../foundation'
import type { Host } from '../host'
import { FailureLog } from '../log/failure-log'
import { loadPolicy, type LoadedPolicy } from '../policy/load'
import type { Secrets } from '../secrets/secrets'
import { createSecrets } from '../secrets/vault'
import { openLink } from '../settings/links'
import { preferencesIn } from '../settings/preferences'
import { Presence } from '../store/presence'
import type { Overrides } from './overrides'
import type { Stage } from './stage'

export interface Storage extends Stage {
  readonly foundation: Foundation
  readonly managed: LoadedPolicy
  readonly audit: Audit
  readonly presence: Presence
  readonly log: FailureLog
}

/** The policy, and what lives in the data folder. */
export async function openStorage(host: Host, secrets: Secrets, overrides: Overrides): Promise<Storage> {
  const managed = overrides.policy ? { policy: overrides.policy } : await loadPolicy(host.env)
  const db = overrides.db ?? (await openOrStartAfresh(host.dataFolder))
  const foundation: Foundation = {
    host,
    policy: managed.policy,
    db,
    events: new EventBus(),
    secrets,
    fetch: host.createFetch(async () => (await preferencesIn(db).get()).network),
    openLink: (address) => openLink(host, address),
  }
  const log = new FailureLog(foundation)
  const audit = createAudit(foundation, overrides.secrets ?? createSecrets(host.dataFolder))
  const presence = new Presence(host.dataFolder)
  return { foundation, managed, audit, presence, log, toClose: [audit, presence, log, db] }
}
