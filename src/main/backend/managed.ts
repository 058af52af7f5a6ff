import type { ServerSettings } from '@shared/contract/accounts'
import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import type { Policy } from '../policy/policy'
import { defaultTenantId } from './account'
import { siteOf } from './address'

type Managed = Policy['backend']

function isManaged(managed: NonNullable<Managed>, address: string): boolean {
  return siteOf(managed.url) === siteOf(address)
}

/** A server with no tenants has no tenant to forbid. */
export function allows(managed: Managed, address: string, tenantId: string | null = null): boolean {
  if (!managed?.fixed) return true
  return isManaged(managed, address) && (tenantId === null || tenantId === (managed.tenantId ?? tenantId))
}

/** Another backend is refused, not replaced: a password must go only where the person meant it to. */
export function requireAllowed(managed: Managed, address: string, tenantId?: string): void {
  if (!managed || allows(managed, address, tenantId)) return
  const tenant = managed.tenantId ?? null
  throw new Problem(
    'backend_fixed',
    phrase(
      `公司策略只允许使用后台 ${managed.url}${tenant ? `（租户 ${tenant}）` : ''}。如需使用其他后台，请联系 IT。`,
      `The company policy allows only the backend at ${managed.url}${tenant ? ` (tenant ${tenant})` : ''}. Ask IT if you need another.`,
    ),
  )
}

/** For the policy's backend, what the policy says comes before what was typed, stored or exported. */
export function provision(managed: Managed, server: ServerSettings): ServerSettings {
  if (!managed || !isManaged(managed, server.address)) return server
  const { publicKey = server.publicKey, clientId = server.clientId, timeZone = server.timeZone } = managed
  return { address: server.address, publicKey, clientId, timeZone }
}

export function tenantFor(managed: Managed, address: string, chosen: string | undefined): string {
  return chosen ?? (managed && isManaged(managed, address) ? managed.tenantId : undefined) ?? defaultTenantId
}
