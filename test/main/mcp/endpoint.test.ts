import { get } from 'node:http'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import { expect, onTestFinished, test } from 'vitest'
import { openDatabase } from '@main/store/open'
import { startApp } from '../../support/app'
import { startWithBackend } from '../../support/company'
import { listen } from './support/servers'

async function serving(app) {
  const { url } = await app.api('endpoint.update', { enabled: true, port: 0 })
  await app.api('endpoint.expose', { tools: ['search_user'], exposed: true })
  const { token } = await app.api('endpoint.createToken', { name: 'Cursor' })
  const bearer = { authorization: `Bearer ${token}` }
  async function connect(headers = bearer) {
    const client = new Client({ name: 'test', version: '1' })
    onTestFinished(() => client.close())
    await client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } }))
    return client
  }
  const statusFor = (headers) =>
    new Promise((resolve) => get(url, { headers }, (response) => resolve(response.resume().statusCode)))
  return { url, token, bearer, connect, statusFor }
}

test('is off, and exposes nothing, until the person says so', async () => {
  const state = await (await startApp({ hasWindow: true })).api('endpoint.get', {})
  expect(state).toMatchObject({ enabled: false, url: null, tokens: [] })
  expect(new Set(state.tools.map(({ exposed }) => exposed))).toEqual(new Set([false]))
})

test('the SDK’s client sees only exposed tools, and calls them through the gate', async () => {
  const app = await startApp()
  const client = await (await serving(app)).connect()
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(['search_user'])
  expect(
    (await client.callTool({ name: 'search_user', arguments: { keyword: 'admin' } })).content[0].text,
  ).toContain('admin')
  expect(await client.callTool({ name: 'search_user', arguments: { keyword: [] } })).toMatchObject({
    isError: true,
  })
  await expect(client.callTool({ name: 'get_current_user' })).rejects.toThrow(
    'No tool named get_current_user is exposed',
  )

  for (const decision of ['ask', 'deny']) {
    await app.api('rule.set', { pattern: 'search_*', decision })
    expect(await client.callTool({ name: 'search_user' })).toMatchObject({ isError: true })
  }
})

test('a write cannot be exposed', async () => {
  const app = await startApp()
  await expect(app.api('endpoint.expose', { tools: ['create_notice'], exposed: true })).rejects.toMatchObject(
    { code: 'cannot_expose' },
  )
})

test('takes a token in either header, stores only its hash, and refuses it once revoked', async () => {
  const app = await startApp()
  const { token, connect, statusFor } = await serving(app)
  const client = await connect({ 'x-mcp-token': token })
  expect([await statusFor({}), await statusFor({ authorization: `Bearer ${token}x` })]).toEqual([401, 401])

  const db = await openDatabase(app.dataFolder)
  expect(JSON.stringify(await db.all('SELECT * FROM mcp_tokens'))).not.toContain(token)
  await db.close()

  const { tokens } = await app.api('endpoint.get', {})
  expect(tokens).toMatchObject([{ name: 'Cursor', lastUsedAt: expect.any(Number) }])
  await app.api('endpoint.revokeToken', tokens[0])
  await expect(client.listTools()).rejects.toMatchObject({ code: 401 })
})

test('refuses another Host or Origin, even with a good token', async () => {
  const { bearer, statusFor } = await serving(await startApp())
  const others = [
    { host: 'site.example' },
    { origin: 'https://site.example' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
  ]
  expect(await Promise.all([{}, ...others].map((headers) => statusFor({ ...bearer, ...headers })))).toEqual([
    405, 403, 403, 403, 403,
  ])
})

test('sign-out ends access, and a token never acts as the next account', async () => {
  const { app } = await startWithBackend()
  const client = await (await serving(app)).connect()
  await app.api('account.signOut', (await app.api('account.state', {})).current.identity)
  await expect(client.listTools()).rejects.toMatchObject({ code: 401 })
  await app.api('account.enterDemo', {})
  await expect(client.listTools()).rejects.toMatchObject({ code: 401 })
  expect((await app.api('endpoint.get', {})).tokens).toEqual([])
})

test('sign-out in the window ends access to an endpoint that a command runs', async () => {
  const { app } = await startWithBackend()
  const command = await startApp({ demo: false, dataFolder: app.dataFolder, secrets: app.secrets })
  const client = await (await serving(command)).connect()
  await app.api('account.signOut', (await app.api('account.state', {})).current.identity)
  await expect(client.listTools()).rejects.toMatchObject({ code: 401 })
})

test('listens again with the next window, stops when switched off, and says when its port is taken', async () => {
  const first = await startApp({ hasWindow: true })
  await serving(first)
  const app = await first.restart()
  const { url } = await app.api('endpoint.get', {})
  expect((await fetch(url)).status).toBe(401)
  await app.api('endpoint.update', { enabled: false })
  await expect(fetch(url)).rejects.toThrow('fetch failed')

  const port = Number(new URL((await listen(() => {})).origin).port)
  expect((await app.api('endpoint.update', { enabled: true, port })).problem.message.en).toContain(
    `port ${port} (EADDRINUSE)`,
  )
})
