import { execFileSync } from 'node:child_process'
import { X509Certificate } from 'node:crypto'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createServer, setGlobalProxyFromEnv } from 'node:http'
import { createSecureServer } from 'node:http2'
import { createServer as createTlsServer } from 'node:https'
import { createServer as createSilentServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { getCACertificates } from 'node:tls'
import undiciClock from 'undici/lib/util/timers.js'
import { afterAll, afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { createNodeFetch } from '@main/hosts/node/node-fetch'
import { listen, startProxy } from '../../../support/loopback'

vi.mock('node:tls', async (original) => {
  const actual = await original()
  return { ...actual, getCACertificates: vi.fn(actual.getCACertificates) }
})
afterEach(() => void getCACertificates.mockReset())

const folder = mkdtempSync(join(tmpdir(), 'deskhand-tls-'))
afterAll(() => rmSync(folder, { recursive: true }))

const selfSigned = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key -out cert'
const names = ['-subj', '/CN=oa.test', '-addext', 'subjectAltName=DNS:oa.test,IP:127.0.0.1']
execFileSync('openssl', [...selfSigned.split(' '), ...names], { cwd: folder, stdio: 'ignore' })
const caFile = join(folder, 'cert')
const tls = { key: readFileSync(join(folder, 'key')), cert: readFileSync(caFile) }

const echo = async (request, response) => response.end(`${request.method} ${await text(request)}`)
const fetchWith = (settings, env = {}) =>
  createNodeFetch(async () => ({ proxy: null, caFile: null, ...settings }), env)
const causeOf = (attempt) => attempt.then(String, (error) => error.cause.code)

test('E7 https goes through HTTPS_PROXY, with its login, and trusts the CA file', async () => {
  const proxy = await startProxy(await listen(createTlsServer(tls, echo)))
  const fetch = fetchWith({ caFile }, { HTTPS_PROXY: proxy.url.replace('//', '//li:p%40ss@') })
  const response = await fetch('https://oa.test/notice', { method: 'POST', body: '停电' })

  expect(response).toBeInstanceOf(Response)
  expect([response.url, await response.text()]).toEqual(['https://oa.test/notice', 'POST 停电'])
  expect(proxy.seen).toEqual([{ request: 'CONNECT oa.test:443', login: `Basic ${btoa('li:p@ss')}` }])
})

test('E7 the setting beats the environment and applies as soon as it changes; http needs no tunnel', async () => {
  const port = await listen(createServer(echo))
  const [fromEnv, fromSetting] = [await startProxy(port), await startProxy(port)]
  const settings = { proxy: null }
  const fetch = fetchWith(settings, { HTTP_PROXY: fromEnv.url })
  await fetch('http://oa.test:8080/a')
  settings.proxy = fromSetting.url
  await fetch(new Request('http://oa.test:8080/b', { method: 'PUT', body: 'x' }))

  expect(fromEnv.seen).toEqual([{ request: 'GET http://oa.test:8080/a' }])
  expect(fromSetting.seen).toEqual([{ request: 'PUT http://oa.test:8080/b' }])
})

test('E7 loopback stays off the proxy, and an unknown certificate is refused', async () => {
  const address = `https://127.0.0.1:${await listen(createTlsServer(tls, echo))}`
  const proxy = await startProxy(await listen(createServer(echo)))
  expect((await fetchWith({ proxy: proxy.url, caFile })(address)).status).toBe(200)
  expect(await causeOf(fetchWith({ proxy: proxy.url })(address))).toBe('DEPTH_ZERO_SELF_SIGNED_CERT')
  expect(proxy.seen).toEqual([])
})

test.each([
  ['DER', new X509Certificate(tls.cert).raw],
  ['PEM with a BOM, a heading and CRLF', `\ufeffCompany CA\n${tls.cert}`.replaceAll('\n', '\r\n')],
  ['PEM indented in a mail', `${tls.cert}`.replace(/^/gm, '  ')],
])('a CA file saved as %s is trusted', async (_, content) => {
  writeFileSync(join(folder, 'saved'), content)
  const port = await listen(createTlsServer(tls, echo))
  expect((await fetchWith({ caFile: join(folder, 'saved') })(`https://127.0.0.1:${port}`)).status).toBe(200)
})

test.each(['key', 'missing'])('a CA file with no certificate (%s) is named', async (name) => {
  const port = await listen(createTlsServer(tls, echo))
  const attempt = fetchWith({ caFile: join(folder, name) })(`https://127.0.0.1:${port}`)
  await expect(attempt).rejects.toThrow(`CA file ${join(folder, name)}`)
})

test('a server or a proxy that never answers the connection is given up on', async () => {
  const port = await listen(createSilentServer())
  const attempts = [
    fetchWith({})(`https://127.0.0.1:${port}`),
    fetchWith({ proxy: `http://127.0.0.1:${port}` })('https://oa.test'),
  ]
  expect(await Promise.all(attempts.map(causeOf))).toEqual([
    'UND_ERR_CONNECT_TIMEOUT',
    'UND_ERR_CONNECT_TIMEOUT',
  ])
})

test('a stream arrives as it is sent, and can be stopped', async () => {
  const port = await listen(createTlsServer(tls, (_, response) => response.write('first')))
  const stop = new AbortController()
  const response = await fetchWith({ caFile })(`https://127.0.0.1:${port}`, { signal: stop.signal })
  const reader = response.body.getReader()
  expect(Buffer.from((await reader.read()).value).toString()).toBe('first')
  stop.abort()
  await expect(reader.read()).rejects.toMatchObject({ name: 'AbortError' })
})

test.each([
  ['the system', 'system'],
  ['NODE_EXTRA_CA_CERTS', 'default'],
])('E7 a certificate that %s trusts is trusted, with or without a CA file', async (_, store) => {
  const other = join(folder, 'other')
  writeFileSync(other, getCACertificates('bundled')[0])
  getCACertificates.mockImplementation((asked) => (asked === store ? [String(tls.cert)] : []))
  const address = `https://127.0.0.1:${await listen(createTlsServer(tls, echo))}`
  expect((await fetchWith({})(address)).status).toBe(200)
  expect((await fetchWith({ caFile: other })(address)).status).toBe(200)
})

test('E7 loopback stays off the proxy even where Node itself is told to use it', async () => {
  const port = await listen(createServer(echo))
  const proxy = await startProxy(port)
  const env = { HTTP_PROXY: proxy.url }
  onTestFinished(setGlobalProxyFromEnv(env))
  expect(await (await fetchWith({}, env)(`http://127.0.0.1:${port}`)).text()).toBe('GET ')
  expect(proxy.seen).toEqual([])
})

test('a request that may reuse its connection also goes over HTTP/2', async () => {
  const port = await listen(createSecureServer(tls, echo))
  const request = { method: 'POST', body: 'hi', headers: { connection: 'keep-alive' } }
  expect(await (await fetchWith({ caFile })(`https://127.0.0.1:${port}`, request)).text()).toBe('POST hi')
})

test('how long an answer may take is left to the caller', async () => {
  const server = createTlsServer(tls)
  const attempt = fetchWith({ caFile })(`https://127.0.0.1:${await listen(server)}`)
  const [, response] = await once(server, 'request')
  const pass = (minutes) => [0, minutes * 60_000, 0].forEach(undiciClock.tick)
  pass(20)
  response.write('slow ')
  const answer = (await attempt).text()
  pass(20)
  response.end('answer')
  expect(await answer).toBe('slow answer')
})
