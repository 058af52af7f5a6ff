import type { Account, accountContract, AccountState } from '@shared/contract/accounts'
import type { Identity } from '@shared/identity'
import { phrase } from '@shared/phrase'
import { Problem, problemData } from '@shared/problem'
import { demoAccounts } from '../demo/company/accounts'
import type { Routes } from '../dispatch'
import { saveAccount } from '../store/accounts'
import { backendIdentity, demoIdentity, type SavedAccount } from './account'
import { fetchCaptcha, findServer } from './find-server'
import type { KeepAlive } from './keep-alive'
import { storeToken } from './keeper'
import { requireAllowed } from './managed'
import { demoAdministrator, type AccountsFoundation, type Roster } from './roster'

function noSuchAccount(): Problem {
  return new Problem(
    'no_such_account',
    phrase('列表中没有这个账号。请重新登录。', 'That account is not in the list. Sign in to it again.'),
  )
}

function managedSettings({ backend }: AccountsFoundation['policy']): AccountState['managed'] {
  return backend ? { ...backend, address: backend.url } : null
}

export function accountRoutes(
  foundation: AccountsFoundation,
  roster: Roster,
  alive: KeepAlive,
  signedIn: (identity: Identity) => void,
): Routes<typeof accountContract> {
  const { db, events, fetch, policy } = foundation

  async function describe({ identity, server, generation, profile }: SavedAccount): Promise<Account> {
    const live = identity.kind === 'demo' || (await (await roster.keeper(identity)).isSignedIn())
    return { ...profile, identity, server, generation, signedIn: live }
  }

  /** The demo's and the environment's accounts are known without having been saved. */
  async function accountOf(identity: Identity): Promise<SavedAccount> {
    return { ...(await (await roster.keeper(identity)).facts()), identity }
  }

  async function saved(id: string): Promise<SavedAccount> {
    const account = await roster.find(id)
    if (!account) throw noSuchAccount()
    return account
  }

  async function enter(account: SavedAccount): Promise<Account> {
    await roster.enter(account)
    const described = await describe(account)
    if (described.signedIn) signedIn(account.identity)
    return described
  }

  async function leave(id: string, current: Identity, forget: boolean): Promise<void> {
    await roster.leave(id === current.id ? current : (await saved(id)).identity, forget)
  }

  return {
    async 'account.state'(_, identity) {
      const accounts = await roster.list()
      const [acting] = await Promise.allSettled([identity.kind === 'local' ? null : accountOf(identity)])
      const current =
        accounts.find((account) => account.identity.id === identity.id) ??
        (acting.status === 'fulfilled' ? acting.value : null)
      return {
        current: current && (await describe(current)),
        problem: acting.status === 'rejected' ? problemData(acting.reason) : null,
        saved: await Promise.all(accounts.map(describe)),
        managed: managedSettings(policy),
      }
    },
    async 'account.findServer'({ address }) {
      requireAllowed(policy.backend, address)
      return findServer(fetch, address)
    },
    async 'account.captcha'({ address }) {
      requireAllowed(policy.backend, address)
      return fetchCaptcha(fetch, address)
    },
    async 'account.signIn'({ server, ...credentials }) {
      const { account: facts, token } = await roster.signIn(server, credentials)
      const account = { ...facts, identity: backendIdentity(facts.server.address, facts.profile) }
      await storeToken(foundation, account, token)
      return enter(account)
    },
    'account.demoChoices': async () =>
      demoAccounts.map((account) => ({ ...account, key: demoIdentity(account).id })),
    async 'account.enterDemo'({ key = demoAdministrator.id }) {
      const identity = demoAccounts.map(demoIdentity).find(({ id }) => id === key)
      if (!identity) throw noSuchAccount()
      return enter(await accountOf(identity))
    },
    async 'account.switch'({ id }) {
      await enter(await saved(id))
    },
    'account.signOut': ({ id }, identity) => leave(id, identity, false),
    'account.forget': ({ id }, identity) => leave(id, identity, true),
    async 'account.setTimeZone'({ id, timeZone }) {
      const account = await saved(id)
      await saveAccount(db, { ...account, server: { ...account.server, timeZone } })
      events.changed('account')
    },
    'account.active': () => alive.active(),
  }
}
