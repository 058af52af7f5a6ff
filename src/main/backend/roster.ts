import type { Credentials, ServerSettings } from '@shared/contract/accounts'
import { localIdentity, type Identity } from '@shared/identity'
import { demoAccounts } from '../demo/company/accounts'
import type { Foundation } from '../foundation'
import * as store from '../store/accounts'
import { demoIdentity, type SavedAccount, type Session } from './account'
import { signInRequired } from './envelope'
import { automaticKeeper, savedKeeper, type Keeper } from './keeper'
import { allows, provision, requireAllowed, tenantFor } from './managed'
import { namedAccount, type NamedAccount } from './named-account'
import { signIn } from './sign-in'

export type AccountsFoundation = Pick<Foundation, 'host' | 'policy' | 'db' | 'events' | 'secrets' | 'fetch'>
export type DemoServer = () => Promise<{ url: string; publicKey: string; clientId: string }>

export const demoAdministrator = demoIdentity({ userName: 'admin' })

/** Which accounts there are, which of them is acting, and who keeps each one's token. */
export class Roster {
  readonly #foundation: AccountsFoundation
  readonly #automatic = new Map<string, Keeper>()
  readonly #named: NamedAccount | null
  /** Whom this process acts as, in place of the saved current account. */
  #override: Identity | undefined
  #lastCurrent = localIdentity

  constructor(foundation: AccountsFoundation, demoServer: DemoServer) {
    this.#foundation = foundation
    for (const account of demoAccounts) {
      const keeper = automaticKeeper(foundation, async () => {
        const { url: address, publicKey, clientId } = await demoServer()
        return signIn(foundation.fetch, { address, publicKey, clientId }, account)
      })
      this.#automatic.set(demoIdentity(account).id, keeper)
    }

    const named = namedAccount(foundation, (server, credentials) => this.signIn(server, credentials))
    if (named) this.#automatic.set(named.identity.id, automaticKeeper(foundation, named.signIn))
    this.#named = named
    this.#override = foundation.host.demo ? demoAdministrator : named?.identity
  }

  async current(): Promise<Identity> {
    const identity = this.#override ?? this.#usable(await store.currentAccount(this.#foundation.db))?.identity
    return (this.#lastCurrent = identity ?? localIdentity)
  }

  isCurrent({ id }: Identity): boolean {
    return id === (this.#override ?? this.#lastCurrent).id
  }

  async list(): Promise<SavedAccount[]> {
    return (await store.listAccounts(this.#foundation.db)).flatMap((account) => this.#usable(account) ?? [])
  }

  async find(id: string): Promise<SavedAccount | undefined> {
    return this.#usable(await store.findAccount(this.#foundation.db, id))
  }

  async keeper({ id, kind }: Identity): Promise<Keeper> {
    const automatic = this.#automatic.get(id)
    if (automatic && (kind === 'demo' || this.#named?.hasPassword)) return automatic
    const saved = await this.find(id)
    const keeper = saved ? savedKeeper(this.#foundation, saved) : automatic
    if (!keeper) throw signInRequired()
    return keeper
  }

  /** Signs in to a company's backend, within what the policy allows. */
  async signIn(server: ServerSettings, credentials: Credentials): Promise<Session> {
    const { policy, fetch } = this.#foundation
    const tenantId = tenantFor(policy.backend, server.address, credentials.tenantId)
    requireAllowed(policy.backend, server.address, tenantId)
    return signIn(fetch, provision(policy.backend, server), { ...credentials, tenantId })
  }

  /** Saves the account and acts as it from now on. */
  async enter(account: SavedAccount): Promise<void> {
    const { db, host, events } = this.#foundation
    const { identity } = account
    const forThisRun = host.demo && identity.kind === 'demo'
    await db.transaction(async (sql) => {
      await store.saveAccount(sql, account)
      if (!forThisRun) await store.makeCurrent(sql, identity.id)
    })
    this.#override = forThisRun ? identity : undefined
    if (identity.kind === 'backend') this.#automatic.delete(identity.id)
    await this.current()
    events.changed('account')
  }

  async leave(identity: Identity, forget: boolean): Promise<void> {
    const { db, events } = this.#foundation
    await (await this.keeper(identity)).signOut()
    // The demo's accounts are always on offer, so one that was left need not stay in the list.
    await (forget || identity.kind === 'demo' ? store.deleteAccount : store.leaveAccount)(db, identity.id)
    if (this.#override?.id === identity.id) this.#override = localIdentity
    await this.current()
    events.changed('account')
  }

  /** Ends the token that the environment's account got, which nothing could use again. */
  async close(): Promise<void> {
    if (this.#named) await this.#automatic.get(this.#named.identity.id)?.signOut()
  }

  /** An account as the policy now has it. One that the policy has since ruled out is not there. */
  #usable(account: SavedAccount | undefined): SavedAccount | undefined {
    if (account?.identity.kind !== 'backend') return account
    const { backend } = this.#foundation.policy
    if (!allows(backend, account.server.address, account.profile.tenantId)) return undefined
    return { ...account, server: provision(backend, account.server) }
  }
}
