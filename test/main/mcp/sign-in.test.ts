import { createHash } from 'node:crypto'
import { text } from 'node:stream/consumers'
import { expect, test, vi } from 'vitest'
import { signInSecret } from '@main/mcp/config/servers'
import { SignIn } from '@main/mcp/sign-in'
import { memorySecrets } from '@main/secrets/memory'
import { appWith, helpersFor, httpServer, listen } from './support/servers'

/** An MCP server behind an authorisation server that rotates its refresh tokens. */
async function protectedServer() {
  const state = {
    generation: 0,
    expired: false,
    down: false,
    mute: false,
    registrations: [],
    grants: [],
    headers: [],
    challenge: null,
  }
  const issuer = await listen(async (request, response) => {
    const send = (body, status = 200) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body))
    const body = await text(request)
    state.headers.push(request.headers)
    if (state.down) return response.destroy()
    if (state.mute) return
    if (request.url === '/register')
      return send({ ...JSON.parse(body), client_id: `client-${state.registrations.push(JSON.parse(body))}` })
    if (request.url !== '/token') {
      const at = (path) => `${issuer.origin}/${path}`
      return send({
        issuer: issuer.origin,
        authorization_endpoint: at('authorize'),
        token_endpoint: at('token'),
        registration_endpoint: at('register'),
        response_types_supported: ['code'],
      })
    }
    const form = Object.fromEntries(new URLSearchParams(body))
    state.grants.push(form.grant_type)
    const proof = createHash('sha256')
      .update(form.code_verifier ?? '')
      .digest('base64url')
    if (form.code ? proof !== state.challenge : form.refresh_token !== `refresh-${state.generation}`)
      return send({ error: 'invalid_grant' }, 400)
    Object.assign(state, { generation: state.generation + 1, expired: false })
    return send({
      token_type: 'Bearer',
      access_token: `access-${state.generation}`,
      refresh_token: `refresh-${state.generation}`,
    })
  })
  const server = await httpServer(
    {},
    {
      intercept({ url, headers }, response) {
        if (url === '/about')
          return response.end(
            JSON.stringify({ resource: server.config.url, authorization_servers: [issuer.origin] }),
          )
        const valid = !state.expired && headers.authorization === `Bearer access-${state.generation}`
        return (
          !valid &&
          response
            .writeHead(401, { 'www-authenticate': `Bearer resource_metadata="${server.origin}/about"` })
            .end()
        )
      },
    },
  )
  return Object.assign(state, { config: { ...server.config, headers: { 'X-Own': 'for-the-server' } } })
}

/** Plays the browser. `visit` gets the address to come back to. */
async function signIn(app, server, visit = fetch) {
  const before = app.opened.length
  const finished = app.api('mcp.signIn', { name: 'fake' }).catch((error) => error)
  await vi.waitFor(() => expect(app.opened).toHaveLength(before + 1), 10_000)
  const query = new URL(app.opened.at(-1)).searchParams
  server.challenge = query.get('code_challenge')
  await visit(`${query.get('redirect_uri')}?code=granted&state=${query.get('state')}`)
  return finished
}

async function signedIn(options) {
  const server = await protectedServer()
  const app = await appWith({ fake: server }, options)
  expect((await signIn(app, server)).state).toBe('running')
  await app.allow('act')
  return { app, server }
}

test('a turn opens no browser: the server says that it needs a sign-in', async () => {
  const app = await appWith({ fake: await protectedServer() })
  await app.ask('Hello', { resources: ['mcp:fake'] })
  expect((await app.state('fake')).state).toBe('needs_sign_in')
  expect(app.opened).toEqual([])
})

test('a sign-in outlasts the process, and the server’s own headers stay away from its issuer', async () => {
  const { app, server } = await signedIn()
  expect((await helpersFor(await app.restart()).run('act')).status).toBe('done')
  expect(server.headers.filter((headers) => 'x-own' in headers)).toEqual([])
})

test('M13 reuses the port and the registration, and registers again when the port is taken or after a reset', async () => {
  const { app, server } = await signedIn()
  await signIn(app, server)
  expect(server.registrations).toHaveLength(1)

  const { server: squatter, close } = await listen(() => {})
  await close()
  squatter.listen(Number(new URL(server.registrations[0].redirect_uris[0]).port), '127.0.0.1')
  expect((await signIn(app, server)).state).toBe('running')
  expect(server.registrations[1].redirect_uris).not.toEqual(server.registrations[0].redirect_uris)

  await app.api('mcp.resetSignIn', { name: 'fake' })
  expect((await app.run('act')).problem.code).toBe('mcp_sign_in')
  await signIn(app, server)
  expect(server.registrations).toHaveLength(3)
})

test('M13 refuses a callback with another state, times out, and then registers afresh', async () => {
  const { app, server } = await signedIn({ timings: { signInMs: 2000 } })
  const outcome = await signIn(app, server, async (address) =>
    expect((await fetch(`${address}x`)).status).toBe(400),
  )
  expect(outcome.message).toContain('the browser did not come back')
  await signIn(app, server)
  expect(server.registrations).toHaveLength(2)
})

test('M14 refreshes once for parallel calls', async () => {
  const { app, server } = await signedIn()
  server.expired = true
  const calls = await Promise.all([1, 2, 3, 4].map((n) => app.run('act', { n })))
  expect(calls.map(({ status }) => status)).toEqual(['done', 'done', 'done', 'done'])
  expect(server.grants).toEqual(['authorization_code', 'refresh_token'])
})

test('M14 keeps the tokens when the issuer cannot be reached', async () => {
  const { app, server } = await signedIn()
  Object.assign(server, { expired: true, down: true })
  expect((await app.run('act')).problem.code).toBe('unreachable')
  server.down = false
  expect((await app.api('mcp.restart', { name: 'fake' })).state).toBe('running')
})

test('M13 a sign-in that waits for a silent issuer ends as soon as it is reset', async () => {
  const server = Object.assign(await protectedServer(), { mute: true })
  const app = await appWith({ fake: server })
  const finished = app.api('mcp.signIn', { name: 'fake' }).catch((error) => error)
  await vi.waitFor(() => expect(server.headers).toHaveLength(1), 10_000)
  await app.api('mcp.resetSignIn', { name: 'fake' })
  expect(await finished).toBeInstanceOf(Error)
  expect(app.opened).toEqual([])
})

test('while connections to an old and a new address overlap, a token goes only to its own', async () => {
  const [own, other] = [{ url: 'http://127.0.0.1:1/mcp' }, { url: 'http://127.0.0.1:2/mcp' }]
  const secrets = memorySecrets()
  await secrets.set(signInSecret('fake'), own.url, JSON.stringify({ tokens: { access_token: 'for-own' } }))
  const signIn = new SignIn('fake', { secrets })
  expect([await signIn.accessToken(own), await signIn.accessToken(other)]).toEqual(['for-own', undefined])

  const renewed = await Promise.allSettled([signIn.refresh(own, 'old'), signIn.refresh(other, 'old')])
  expect(renewed.map(({ value }) => value)).toEqual(['for-own', undefined])
})
