import { once } from 'node:events'
import { createServer } from 'node:http'
import { expect, onTestFinished } from 'vitest'
import { createAccounts } from '@main/backend/accounts'
import { createNews } from '@main/backend/news/news'
import { createOperations } from '@main/backend/operations/operations'
import { startStandIn } from '@main/demo/stand-in/server'
import { dispatch } from '@main/dispatch'
import { EventBus } from '@main/event-bus'
import { policySchema } from '@main/policy/policy'
import { memorySecrets } from '@main/secrets/memory'
import { openDatabase } from '@main/store/open'
import { createClient } from '@shared/contract/client'
import { memoryStorage } from '../../support/memory-storage'

export const generations = [5, 6]

export async function standIn(options = {}) {
  const server = await startStandIn({ storage: memoryStorage(), ...options })
  onTestFinished(server.close)
  return server
}

/** A loopback server that is not the API. */
export async function otherServer(handler) {
  const server = createServer(handler)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close().closeAllConnections())
  return `http://127.0.0.1:${server.address().port}`
}

export function environmentFor({ url, publicKey }, more = {}) {
  return {
    DESKHAND_BACKEND_URL: url,
    DESKHAND_PUBLIC_KEY: publicKey,
    DESKHAND_USERNAME: 'admin',
    DESKHAND_PASSWORD: 'admin123',
    ...more,
  }
}

/** The backend's parts alone. Set `network.intercept` to answer a request in the server's place. */
export async function startAccounts({ host, policy = {}, db, secrets = memorySecrets() } = {}) {
  const database = db ?? (await openDatabase(null))
  if (!db) onTestFinished(() => database.close())
  const network = { requests: [], intercept: undefined }
  const foundation = {
    host: { env: {}, demo: false, hasWindow: false, ...host },
    policy: policySchema.parse(policy),
    db: database,
    secrets,
    events: new EventBus(),
    fetch: async (url, init) => {
      network.requests.push(`${init.method ?? 'GET'} ${new URL(url).pathname}`)
      return (await network.intercept?.(url, init)) ?? fetch(url, init)
    },
  }
  let demo
  const accounts = createAccounts(foundation, () => (demo ??= standIn()))
  const news = createNews(foundation, accounts)
  const operations = createOperations(foundation, accounts.backend, new Set(['search_user']))
  onTestFinished(() => Promise.all([news.close(), accounts.close()]))

  const routes = { ...accounts.routes, ...news.routes, ...operations.routes }
  const api = createClient({ invoke: (route, input) => dispatch(routes, accounts.current, route, input) })
  const events = []
  foundation.events.subscribe((event) => events.push(event))
  return {
    accounts,
    operations,
    api,
    network,
    events,
    secrets,
    db: database,
    backend: async () => accounts.backend(await accounts.current()),
    signIn: ({ url, publicKey }, { server, ...credentials } = {}) =>
      api('account.signIn', {
        server: { address: url, publicKey, ...server },
        userName: 'admin',
        password: 'admin123',
        ...credentials,
      }),
    /** Another process on the same data folder and keychain. */
    another: (changes) => startAccounts({ db: database, secrets, ...changes }),
  }
}

export async function signedIn(options = {}, appOptions = {}) {
  const [server, app] = await Promise.all([standIn(options), startAccounts(appOptions)])
  const account = await app.signIn(server)
  app.network.requests.length = 0
  return { ...app, server, account, backend: await app.backend() }
}

export function problem(code, words = /./) {
  return { code, message: expect.stringMatching(words) }
}
