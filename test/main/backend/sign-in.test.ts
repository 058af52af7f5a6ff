import { describe, expect, test } from 'vitest'
import { generations, otherServer, problem, standIn, startAccounts } from './support'

const webPage = () => new Response('<!doctype html>', { headers: { 'content-type': 'text/html' } })

describe.each(generations)('on %i.x', (generation) => {
  const start = async (options) => ({
    ...(await startAccounts()),
    server: await standIn({ generation, ...options }),
  })

  test('finds the generation and the tenants', async () => {
    const { api, server } = await start()
    const found = await api('account.findServer', { address: `${server.url}/` })
    expect(found).toMatchObject({ address: server.url, generation })
    expect(found.tenants.map(({ id }) => id)).toEqual(generation === 5 ? ['000000', '100001'] : [])
  })

  test('finds the API under the address of the web pages', async () => {
    const { signIn, server, network } = await start({ basePath: '/prod-api' })
    network.intercept = (url) => (url.includes('/prod-api/') ? undefined : webPage())
    const account = await signIn({ ...server, url: `${new URL(server.url).origin}/login?redirect=/index` })
    expect(account.server.address).toBe(server.url)
  })

  test('a wrong path is not taken for a server', async () => {
    const { api, server } = await start()
    await expect(api('account.findServer', { address: `${server.url}/api` })).rejects.toMatchObject(
      problem('unreachable', /Check the path/),
    )
  })

  test('a captcha is good for one attempt', async () => {
    const { api, signIn, server } = await start({ captcha: true })
    const { id, image } = await api('account.captcha', { address: server.url })
    expect(image).toMatch(/^data:image\/png;base64,/)
    const captcha = { id, answer: server.captchaAnswer(id) }
    expect(await signIn(server, { captcha })).toMatchObject({ userName: 'admin', signedIn: true })
    await expect(signIn(server, { captcha })).rejects.toMatchObject(problem('wrong_captcha'))
  })

  test('counts wrong passwords, one request each, up to the lock-out', async () => {
    const { signIn, server, network } = await start()
    for (const count of [1, 2, 3, 4]) {
      await expect(signIn(server, { password: 'wrong-one' })).rejects.toMatchObject(
        problem('wrong_password', new RegExp(`attempt ${count}`)),
      )
    }
    await expect(signIn(server, { password: 'wrong-one' })).rejects.toMatchObject(
      problem('locked_out', /10 minutes/),
    )
    expect(network.requests.filter((request) => request.endsWith('/auth/login'))).toHaveLength(5)
  })

  test.each([
    [{ userName: 'nobody' }, 'wrong_user', /user name/],
    [{ server: { clientId: 'other' } }, 'wrong_client', /VITE_APP_CLIENT_ID/],
    [{ server: { publicKey: undefined } }, 'wrong_key', /could not decrypt.*VITE_APP_RSA_PUBLIC_KEY/],
    [{ server: { publicKey: 'not a key' } }, 'wrong_key', /not an RSA public key/],
  ])('%j is explained', async (wrong, code, words) => {
    const { signIn, server } = await start()
    await expect(signIn(server, wrong)).rejects.toMatchObject(problem(code, words))
  })
})

test('takes a key in PEM armour', async () => {
  const [{ signIn }, server] = await Promise.all([startAccounts(), standIn()])
  const publicKey = `-----BEGIN PUBLIC KEY-----\r\n${server.publicKey.replace(/.{64}/g, '$&\r\n')}\r\n-----END PUBLIC KEY-----`
  expect(await signIn({ ...server, publicKey })).toMatchObject({ signedIn: true })
})

test('a web page in place of the API is named as such', async () => {
  const { signIn } = await startAccounts()
  const url = await otherServer((_, response) =>
    response.writeHead(200, { 'content-type': 'text/html' }).end('<p>'),
  )
  await expect(signIn({ url })).rejects.toMatchObject(problem('unreachable', /a web page.*\/prod-api/))
})

test('https to a plain port says to use http', async () => {
  const [{ signIn }, { url }] = await Promise.all([startAccounts(), standIn()])
  await expect(signIn({ url: url.replace('http', 'https') })).rejects.toMatchObject(
    problem('unreachable', /http:\/\/\.$/),
  )
})

test('a tenant list that is rate-limited does not stop a sign-in', async () => {
  const [{ signIn, network }, server] = await Promise.all([startAccounts(), standIn()])
  const limited = { code: 500, msg: '访问过于频繁，请稍候再试' }
  network.intercept = (url) => (url.endsWith('/tenant/list') ? Response.json(limited) : undefined)
  expect(await signIn(server, { tenantId: '100001', password: 'tenant123' })).toMatchObject({
    tenantId: '100001',
  })
})

describe.each(generations)('on %i.x with encryption switched off', (generation) => {
  const start = async () => ({
    ...(await startAccounts()),
    server: await standIn({ generation, encryption: false }),
  })

  test('the stock settings work, for later writes too', async () => {
    const {
      signIn,
      server: { url },
      backend,
    } = await start()
    await signIn({ url })
    const [{ userId }] = await (await backend()).readAll('/system/user/list', { userName: 'clerk' })
    const body = { userId, password: 'fresh-123' }
    await (await backend()).write({ method: 'PUT', path: '/system/user/resetPwd', body, encrypted: true })
    expect(await signIn({ url }, { userName: 'clerk', password: body.password })).toMatchObject({
      signedIn: true,
    })
  })

  test('a company’s own key keeps the password from going in the clear', async () => {
    const { signIn, server, network } = await start()
    const bodies = []
    network.intercept = (_, { body }) => void bodies.push(body)
    await expect(signIn(server)).rejects.toMatchObject(problem('encryption_off', /Clear the key/))
    expect(bodies.join()).not.toContain('admin123')
  })
})
