import type { Identity } from '@shared/identity'
import type { Environment } from '../host'
import type { Policy } from '../policy/policy'
import { findAccount } from '../store/accounts'
import type { Sql } from '../store/database'

function describe(userName: string, tenantId?: string | null, address = ''): string {
  const where = [URL.canParse(address) && new URL(address).host, tenantId].filter(Boolean)
  return `${userName} (${where.join(', ')})`
}

/** A backend identity's id is a hash, and the log must still name the person once the account is forgotten. */
export function accountNamer(
  env: Environment,
  { backend }: Policy,
): (sql: Sql, identity: Identity) => Promise<string> {
  const names = new Map<string, string>()

  async function lookUp(sql: Sql, id: string): Promise<string> {
    const saved = await findAccount(sql, id)
    if (saved) return describe(saved.profile.userName, saved.profile.tenantId, saved.server.address)
    // The only account that acts without being saved is the one that the environment names.
    const { DESKHAND_USERNAME: userName, DESKHAND_TENANT: tenantId, DESKHAND_BACKEND_URL: address } = env
    return userName ? describe(userName, tenantId ?? backend?.tenantId, address ?? backend?.url) : id
  }

  return async (sql, { id, kind }) => {
    const name = kind === 'backend' ? (names.get(id) ?? (await lookUp(sql, id))) : id
    if (name !== id) names.set(id, name)
    return name
  }
}
