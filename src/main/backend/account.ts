import type { Generation, ServerSettings } from '@shared/contract/accounts'
import type { Identity } from '@shared/identity'
import { sha256 } from '../hash'
import type { Grants } from '../tools/tool'
import { siteOf } from './address'
import type { Profile } from './backend'

export const defaultTenantId = '000000'

/** What a sign-in tells about an account, none of it secret. */
export interface AccountFacts {
  /** With the address at which the API was found. */
  readonly server: ServerSettings
  readonly generation: Generation
  /** False where the server has request encryption switched off. */
  readonly encrypts: boolean
  readonly profile: Profile
  readonly grants: Grants
}

export interface SavedAccount extends AccountFacts {
  readonly identity: Identity
}

/** An account together with the token of one sign-in. */
export interface Session {
  readonly account: AccountFacts
  readonly token: string
}

export interface Person {
  readonly tenantId?: string | null
  readonly userName: string
}

/** Known without asking the server, so that a command has its identity before it signs in. */
export function backendIdentity(address: string, { tenantId, userName }: Person): Identity {
  const key = JSON.stringify([siteOf(address), tenantId ?? defaultTenantId, userName])
  return { kind: 'backend', id: sha256(key).slice(0, 32) }
}

/** Tells backends apart, whoever is signed in to them. */
export function backendKey({ kind }: Identity, address: string): string {
  return kind === 'demo' ? kind : sha256(siteOf(address)).slice(0, 32)
}

export function demoIdentity({ tenantId, userName }: Person): Identity {
  return { kind: 'demo', id: `demo:${tenantId ?? defaultTenantId}:${userName}` }
}
