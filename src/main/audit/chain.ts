import type { AuditEntry } from '@shared/contract/audit'
import type { Identity } from '@shared/identity'
import { sha256 } from '../hash'
import { insertLink, readTip, type Link } from '../store/audit'
import type { Sql } from '../store/database'

export function hashOf(previousHash: string, { sequence, identityId, entry }: Omit<Link, 'hash'>): string {
  return sha256([previousHash, sequence, identityId, entry].join('\n'))
}

/** Run it in a transaction, whose write lock keeps the processes of one data folder in one chain. */
export async function append(sql: Sql, identity: Identity, entry: AuditEntry): Promise<void> {
  const tip = await readTip(sql)
  const link = { sequence: tip.sequence + 1, identityId: identity.id, entry: JSON.stringify(entry) }
  await insertLink(sql, { ...link, hash: hashOf(tip.hash, link) })
}
