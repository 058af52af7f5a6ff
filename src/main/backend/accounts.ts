import type { accountContract } from '@shared/contract/accounts'
import type { Identity } from '@shared/identity'
import type { Routes } from '../dispatch'
import type { Grants } from '../tools/tool'
import { backendKey } from './account'
import { accountRoutes } from './account-routes'
import type { Backend } from './backend'
import { createBackend } from './client'
import { keepAlive } from './keep-alive'
import type { Keeper } from './keeper'
import { Roster, type AccountsFoundation, type DemoServer } from './roster'
import { whoAmIPath } from './sign-in'

export interface Accounts {
  /** Never touches the network. */
  current(): Promise<Identity>
  isCurrent(identity: Identity): boolean
  /** Null for the local identity. A saved account keeps them when its token dies. */
  grants(identity: Identity): Promise<Grants | null>
  backend(identity: Identity): Promise<Backend>
  /** For the requests that are not API calls, such as the push stream. */
  keeper(identity: Identity): Promise<Keeper>
  /** Called when the person signs in, or switches to an account that is signed in. */
  onSignIn(listener: (identity: Identity) => void): void
  isPersonPresent(): boolean
  readonly routes: Routes<typeof accountContract>
  close(): Promise<void>
}

export function createAccounts(foundation: AccountsFoundation, demoServer: DemoServer): Accounts {
  const roster = new Roster(foundation, demoServer)
  const listeners: ((identity: Identity) => void)[] = []

  async function backend(identity: Identity): Promise<Backend> {
    const keeper = await roster.keeper(identity)
    return createBackend(foundation.fetch, await keeper.facts(), keeper.withToken)
  }

  const alive = keepAlive(foundation, async () => {
    const accounts = (await roster.list()).filter(({ identity }) => identity.kind === 'backend')
    await Promise.allSettled(accounts.map(async ({ identity }) => (await backend(identity)).read(whoAmIPath)))
  })

  return {
    backend,
    current: () => roster.current(),
    isCurrent: (identity) => roster.isCurrent(identity),
    keeper: (identity) => roster.keeper(identity),
    async grants(identity) {
      if (identity.kind === 'local') return null
      const { grants, address } = await backend(identity)
      return { ...grants, backend: backendKey(identity, address) }
    },
    isPersonPresent: alive.isPresent,
    onSignIn: (listener) => void listeners.push(listener),
    routes: accountRoutes(foundation, roster, alive, (identity) =>
      listeners.forEach((listener) => listener(identity)),
    ),
    async close() {
      alive.close()
      await roster.close()
    },
  }
}
