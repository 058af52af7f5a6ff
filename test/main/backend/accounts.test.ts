import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { localIdentity } from '@shared/identity'
import { environmentFor, generations, problem, signedIn, standIn, startAccounts } from './support'

const whoAmI = '/system/user/getInfo'
const clerk = { userName: 'clerk', password: 'clerk123' }
const logins = ({ requests }) => requests.filter((request) => request.endsWith('/auth/login'))

describe.each(generations)('a saved account on %i.x', (generation) => {
  test('is there in the next process, without the network', async () => {
    const { another, account } = await signedIn({ generation })
    const { accounts, network, backend } = await another()
    expect(await accounts.current()).toEqual(account.identity)
    expect((await accounts.grants(account.identity)).permissions).toEqual(['*:*:*'])
    expect(network.requests).toEqual([])
    expect((await (await backend()).read(whoAmI)).user.userName).toBe('admin')
  })

  test('keeps its identity and grants when its token dies, and goes on after a sign-in', async () => {
    const { accounts, account, api, backend, server, signIn } = await signedIn({ generation })
    const heard = vi.fn()
    accounts.onSignIn(heard)
    server.expireTokens()
    await expect(backend.read(whoAmI)).rejects.toMatchObject(problem('sign_in_required'))
    expect((await api('account.state', {})).current).toEqual({ ...account, signedIn: false })
    expect((await accounts.grants(account.identity)).roles).toEqual(['superadmin'])

    await signIn(server)
    expect(heard.mock.calls).toEqual([[account.identity]])
    expect((await backend.read(whoAmI)).user.userName).toBe('admin')
  })

  test('signing out ends the token on the server and leaves the account', async () => {
    const { accounts, account, api, server, secrets } = await signedIn({ generation })
    const token = await secrets.get(`account-token:${account.identity.id}`, server.url)
    await api('account.signOut', account.identity)
    const headers = { authorization: `Bearer ${token}`, clientid: server.clientId }
    expect((await (await fetch(server.url + whoAmI, { headers })).json()).code).toBe(401)
    expect(await accounts.current()).toEqual(localIdentity)
    expect((await api('account.state', {})).saved).toMatchObject([{ signedIn: false }])
    await api('account.forget', account.identity)
    expect((await api('account.state', {})).saved).toEqual([])
  })
})

test('neither token nor password reaches the database or the window', async () => {
  const { db, api, account, secrets, server } = await signedIn()
  const token = await secrets.get(`account-token:${account.identity.id}`, server.url)
  const everything = JSON.stringify([
    await db.all('SELECT * FROM accounts'),
    await api('account.state', {}),
    await api('account.demoChoices', {}),
  ])
  expect(everything).toContain(server.url)
  expect(everything).not.toContain(token)
  expect(everything).not.toContain('admin123')
})

test('each user and tenant is an identity with its own token', async () => {
  const { accounts, account, api, server, signIn } = await signedIn()
  const all = [
    account,
    await signIn(server, clerk),
    await signIn(server, { tenantId: '100001', password: 'tenant123' }),
  ]
  expect(new Set(all.map(({ identity }) => identity.id)).size).toBe(3)
  for (const { identity, userName, tenantId } of all) {
    expect((await (await accounts.backend(identity)).read(whoAmI)).user).toMatchObject({ userName, tenantId })
  }
  await api('account.switch', account.identity)
  expect(all.map(({ identity }) => accounts.isCurrent(identity))).toEqual([true, false, false])
})

test('the time zone is a setting, and must exist', async () => {
  const { api, account, accounts, backend } = await signedIn()
  expect(backend.timeZone).toBe('Asia/Shanghai')
  await api('account.setTimeZone', { ...account.identity, timeZone: 'Europe/Paris' })
  expect((await accounts.backend(account.identity)).timeZone).toBe('Europe/Paris')
  await expect(api('account.setTimeZone', { ...account.identity, timeZone: 'Mars' })).rejects.toMatchObject(
    problem('bad_input'),
  )
})

describe('the account that the environment names', () => {
  test('signs in on first use, has the window’s identity, and leaves the saved account alone', async () => {
    const { another, server, signIn, account, accounts: window } = await signedIn()
    const { identity: saved } = await signIn(server, clerk)
    const { accounts, network, backend } = await another({ host: { env: environmentFor(server) } })
    expect(await accounts.current()).toEqual(account.identity)
    expect(network.requests).toEqual([])

    await Promise.all([backend(), backend()])
    expect(logins(network)).toHaveLength(1)
    await accounts.close()
    expect(network.requests.at(-1)).toBe('POST /auth/logout')
    expect(await window.current()).toEqual(saved)
  })

  test('tries a wrong password once', async () => {
    const env = environmentFor(await standIn(), { DESKHAND_PASSWORD: 'wrong-one' })
    const { backend, network } = await startAccounts({ host: { env } })
    await expect(backend()).rejects.toMatchObject(problem('wrong_password'))
    await expect(backend()).rejects.toMatchObject(problem('wrong_password'))
    expect(logins(network)).toHaveLength(1)
  })

  test('gets a new token when its own dies', async () => {
    const server = await standIn()
    const backend = await (await startAccounts({ host: { env: environmentFor(server) } })).backend()
    server.expireTokens()
    expect((await backend.read(whoAmI)).user.userName).toBe('admin')
  })

  test('says so when there is a captcha', async () => {
    const { backend } = await startAccounts({
      host: { env: environmentFor(await standIn({ captcha: true })) },
    })
    await expect(backend()).rejects.toMatchObject(problem('captcha_required', /in the window/))
  })

  test('with no password is the saved account of that name', async () => {
    const { another, server, signIn } = await signedIn()
    await signIn(server, clerk)
    const { backend } = await another({ host: { env: environmentFor(server, { DESKHAND_PASSWORD: '' }) } })
    expect((await (await backend()).read(whoAmI)).user.userName).toBe('admin')
  })

  test('named by half never falls back on the saved account', async () => {
    const { another, server } = await signedIn()
    const { backend } = await another({ host: { env: { DESKHAND_BACKEND_URL: server.url } } })
    await expect(backend()).rejects.toMatchObject(
      problem('incomplete_account', /DESKHAND_USERNAME is not set/),
    )
  })

  test('a name in another case is refused, since it would not be the same identity', async () => {
    const env = environmentFor(await standIn(), { DESKHAND_USERNAME: 'Admin' })
    const { backend, network } = await startAccounts({ host: { env } })
    await expect(backend()).rejects.toMatchObject(problem('wrong_user', /spells this account admin\./))
    expect(network.requests.at(-1)).toBe('POST /auth/logout')
  })
})

describe('the demo', () => {
  test('--demo is its administrator on any port, and leaves the saved account alone', async () => {
    const { another, account, accounts } = await signedIn()
    const [one, two] = [await another({ host: { demo: true } }), await another({ host: { demo: true } })]
    expect((await one.backend()).address).not.toBe((await two.backend()).address)
    expect(await one.accounts.current()).toEqual(await two.accounts.current())
    expect((await one.api('account.state', {})).current).toMatchObject({
      userName: 'admin',
      identity: { kind: 'demo' },
    })
    expect(await accounts.current()).toEqual(account.identity)
  })

  test('the window enters as any of its accounts, and is signed in again on the next start', async () => {
    const { api, another } = await startAccounts()
    const { key } = (await api('account.demoChoices', {})).find(({ userName }) => userName === 'hr')
    await api('account.enterDemo', { key })
    expect((await (await (await another()).backend()).read(whoAmI)).user.userName).toBe('hr')
  })
})

describe('a policy’s backend', () => {
  test('provides all but the name and password, and the environment cannot replace its key', async () => {
    const { url, publicKey } = await standIn()
    const policy = { backend: { url, publicKey, tenantId: '100001', timeZone: 'UTC' } }
    const env = { DESKHAND_USERNAME: 'admin', DESKHAND_PASSWORD: 'tenant123', DESKHAND_PUBLIC_KEY: 'other' }
    const { backend } = await startAccounts({ policy, host: { env } })
    expect(await backend()).toMatchObject({ address: url, timeZone: 'UTC', profile: { tenantId: '100001' } })
  })

  test('rules out any other, whether typed, named or saved before', async () => {
    const { another, server } = await signedIn()
    const policy = { backend: { url: (await standIn()).url } }
    const window = await another({ policy })
    const command = await another({ policy, host: { env: environmentFor(server) } })
    expect(await window.api('account.state', {})).toMatchObject({
      current: null,
      saved: [],
      managed: { fixed: true },
    })
    await expect(window.signIn(server)).rejects.toMatchObject(problem('backend_fixed'))
    await expect(window.api('account.findServer', { address: server.url })).rejects.toMatchObject(
      problem('backend_fixed'),
    )
    await expect(command.backend()).rejects.toMatchObject(problem('backend_fixed'))
    expect([...window.network.requests, ...command.network.requests]).toEqual([])
  })
})

describe('keeping the token alive', () => {
  function fakeClock() {
    vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'] })
    onTestFinished(() => void vi.useRealTimers())
  }

  test('activity carries it past the idle limit, with a request every few minutes', async () => {
    fakeClock()
    const { api, backend, network } = await signedIn()
    for (let minute = 0; minute < 60; minute++) {
      vi.advanceTimersByTime(60_000)
      await api('account.active', {})
    }
    expect(network.requests).toHaveLength(12)
    await backend.read(whoAmI)
    vi.advanceTimersByTime(31 * 60_000)
    await expect(backend.read(whoAmI)).rejects.toMatchObject(problem('sign_in_required'))
  })

  test('work in other programs counts, where the host can tell', async () => {
    fakeClock()
    let idle = 600
    const { network, api } = await signedIn({}, { host: { hasWindow: true, idleSeconds: () => idle } })
    vi.advanceTimersByTime(10 * 60_000)
    await api('account.state', {})
    expect(network.requests).toEqual([])
    idle = 3
    vi.advanceTimersByTime(60_000)
    await vi.waitFor(() => expect(network.requests).toEqual([`GET ${whoAmI}`]))
  })

  test('a policy can forbid it', async () => {
    const { api, network } = await signedIn({}, { policy: { keepAlive: false } })
    await api('account.active', {})
    expect(network.requests).toEqual([])
  })
})
