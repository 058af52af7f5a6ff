import type { Arguments } from '@shared/call'
import type { auditContract } from '@shared/contract/audit'
import type { Identity } from '@shared/identity'
import type { Phrase } from '@shared/phrase'
import type { Routes } from '../dispatch'
import type { Foundation } from '../foundation'
import type { Secrets } from '../secrets/secrets'
import type { Sql } from '../store/database'
import type { Write } from '../store/write'
import type { Recorder } from '../tools/ledger'
import { withoutSecrets } from '../tools/redaction'
import { nextLink } from './chain'
import { argumentsText, happeningOf, type Happening } from './entries'
import { HeadKeeper } from './head'
import { auditRoutes } from './routes'
import { accountNamer } from './who'

/** Something other than a call that IT should be able to find, such as a restore or an erasure. */
export interface AuditEvent {
  readonly action: string
  readonly title: Phrase
  readonly arguments?: Arguments
}

export interface Audit {
  readonly recorder: Recorder
  record(identity: Identity, event: AuditEvent): Promise<void>
  /** For an event that is part of a larger transaction. */
  recordWithin(sql: Sql, identity: Identity, event: AuditEvent): Promise<void>
  readonly routes: Routes<typeof auditContract>
  close(): Promise<void>
}

/**
 * `headVault` is a `Secrets` of its own: a vault blanks every value that it has handled,
 * and each new head would make that slower for every result.
 */
export function createAudit(
  { db, host, policy, secrets }: Pick<Foundation, 'db' | 'host' | 'policy' | 'secrets'>,
  headVault: Secrets,
): Audit {
  const keeper = new HeadKeeper(db, headVault, host.dataFolder)
  const nameOf = accountNamer(host.env, policy)

  async function linkFor(sql: Sql, identity: Identity, happening: Happening): Promise<Write> {
    const told = withoutSecrets(happening, secrets)
    keeper.saveSoon()
    return nextLink(sql, identity, {
      at: Date.now(),
      who: await nameOf(sql, identity),
      ...told,
      outcome: happening.outcome,
      // Again as text, for a secret that stands as a key.
      arguments: secrets.redact(argumentsText(told.arguments)),
    })
  }

  const ofNoCall = { caller: 'app', callId: null, subject: null, arguments: {}, rule: null, detail: null }
  const recordWithin: Audit['recordWithin'] = async (sql, identity, event) => {
    await sql.write([await linkFor(sql, identity, { ...ofNoCall, ...event, outcome: 'event' })])
  }
  return {
    recorder: (sql, entry) => linkFor(sql, entry.identity, happeningOf(entry)),
    record: (identity, event) => db.transaction((sql) => recordWithin(sql, identity, event)),
    recordWithin,
    routes: auditRoutes(db, keeper),
    close: () => keeper.flush(),
  }
}
