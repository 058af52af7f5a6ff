import { isProblem } from '@shared/problem'
import type { Foundation } from '../foundation'
import type { AccountFacts, SavedAccount, Session } from './account'
import { signInRequired } from './envelope'
import { endToken } from './sign-in'

/** Runs a request with the account's token, and deals with a token that has died. */
export type WithToken = <Value>(request: (token: string) => Promise<Value>) => Promise<Value>

/** Holds one account's token. */
export interface Keeper {
  facts(): Promise<AccountFacts>
  readonly withToken: WithToken
  isSignedIn(): Promise<boolean>
  signOut(): Promise<void>
}

const tokenName = ({ identity }: SavedAccount): string => `account-token:${identity.id}`

export function storeToken(
  { secrets }: Pick<Foundation, 'secrets'>,
  account: SavedAccount,
  token: string,
): Promise<void> {
  return secrets.set(tokenName(account), account.server.address, token)
}

/** For an account whose password only the person knows: when its token dies, they must sign in again. */
export function savedKeeper(
  { secrets, events, fetch }: Pick<Foundation, 'secrets' | 'events' | 'fetch'>,
  account: SavedAccount,
): Keeper {
  const stored = (): Promise<string | undefined> => secrets.get(tokenName(account), account.server.address)

  const withToken: WithToken = async (request) => {
    const token = await stored()
    if (!token) throw signInRequired()
    try {
      return await request(token)
    } catch (error) {
      if (!isProblem(error, 'sign_in_required')) throw error
      // The person may have signed in again while the request was under way.
      if ((await stored()) !== token) return withToken(request)
      await secrets.delete(tokenName(account))
      events.changed('account')
      throw error
    }
  }

  return {
    withToken,
    facts: async () => account,
    isSignedIn: async () => (await stored()) !== undefined,
    async signOut() {
      const token = await stored()
      await secrets.delete(tokenName(account))
      if (token) await endToken(fetch, account.server, token)
    },
  }
}

/** For an account whose password the process was given. It signs in on first use, and stores nothing. */
export function automaticKeeper(
  { secrets, fetch }: Pick<Foundation, 'secrets' | 'fetch'>,
  signIn: () => Promise<Session>,
): Keeper {
  let session: Promise<Session> | undefined

  async function attempt(): Promise<Session> {
    try {
      const fresh = await signIn()
      secrets.conceal(fresh.token)
      return fresh
    } catch (error) {
      // A refusal stands for good, since trying a wrong password again would lock the account.
      if (isProblem(error, 'unreachable')) session = undefined
      throw error
    }
  }
  const open = (): Promise<Session> => (session ??= attempt())

  return {
    facts: async () => (await open()).account,
    async withToken(request) {
      const used = open()
      const { token } = await used
      try {
        return await request(token)
      } catch (error) {
        if (!isProblem(error, 'sign_in_required')) throw error
        // The server turned the request away unread, so it is still to be made.
        if (session === used) session = undefined
        return request((await open()).token)
      }
    },
    isSignedIn: () =>
      open().then(
        () => true,
        () => false,
      ),
    async signOut() {
      const ending = await session?.catch(() => undefined)
      if (!ending) return
      session = undefined
      await endToken(fetch, ending.account.server, ending.token)
    },
  }
}
