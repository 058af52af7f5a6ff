import { randomBytes, randomUUID, timingSafeEqual } from 'node:crypto'
import type { Identity } from '@shared/identity'
import { sha256 } from '@main/hash'
import type { Database } from '@main/store/database'
import { insertToken, listTokens, touchToken, type StoredToken } from '@main/store/mcp-tokens'
import { nameTaken } from '../problems'

const usageResolutionMs = 60_000

/** Only its hash is stored. */
export async function issueToken(db: Database, identity: Identity, name: string): Promise<string> {
  const token = `dh_${randomBytes(32).toString('base64url')}`
  const stored = await insertToken(db, identity, {
    id: randomUUID(),
    name,
    hash: sha256(token),
    createdAt: Date.now(),
  })
  if (!stored) throw nameTaken(name)
  return token
}

export async function recogniseToken(
  db: Database,
  identity: Identity,
  token: string,
): Promise<StoredToken | undefined> {
  const presented = Buffer.from(sha256(token))
  const [match] = (await listTokens(db, identity)).filter(({ hash }) =>
    timingSafeEqual(Buffer.from(hash), presented),
  )
  if (match && Date.now() - (match.lastUsedAt ?? 0) > usageResolutionMs)
    await touchToken(db, match.id, Date.now())
  return match
}
