import type { Account } from '@shared/contract/accounts'
import { request } from '../core'
import { signInAs } from '../sign-in/draft'
import { attempt } from '../ui'

/** Where it works, short enough to tell two accounts of one person apart. */
export function placeOf({ identity, server, tenantName }: Account, demo: string): string {
  return [
    identity.kind === 'demo' && demo,
    tenantName,
    identity.kind !== 'demo' && new URL(server.address).host,
  ]
    .filter(Boolean)
    .join(' · ')
}

export function switchTo(account: Account): void {
  if (account.signedIn) void attempt(() => request('account.switch', { id: account.identity.id }))
  else signInAs(account)
}

export function signOut({ identity }: Account): void {
  void attempt(() => request('account.signOut', { id: identity.id }))
}
