import type { AuditEntry } from '@shared/contract/audit'
import type { Identity } from '@shared/identity'
import { sha256 } from '../hash'
import { linkInsert, readTip, type Link } from '../store/audit'
import type { Sql } from '../store/database'
import type { Write } from '../store/write'

export function hashOf(previousHash: string, { sequence, identityId, entry }: Omit<Link, 'hash'>): string {
  return sha256([previousHash, sequence, identityId, entry].join('\n'))
}

/** The entry as the link after the log's present end. Outside a transaction, another link may get there first. */
export async function nextLink(sql: Sql, identity: Identity, entry: AuditEntry): Promise<Write> {
  const tip = await readTip(sql)
  const link = { sequence: tip.sequence + 1, identityId: identity.id, entry: JSON.stringify(entry) }
  return linkInsert({ ...link, hash: hashOf(tip.hash, link) })
}
