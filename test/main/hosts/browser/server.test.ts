import { once } from 'node:events'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { request } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { EventSourceParserStream } from 'eventsource-parser/stream'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { serveWindow } from '@main/hosts/browser/server'

let folder, server, origin, token, emit, invoke

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'deskhand-pages-'))
  mkdirSync(join(folder, 'renderer'))
  writeFileSync(join(folder, 'renderer/index.html'), 'the page')
  writeFileSync(join(folder, 'outside.txt'), 'private')
  invoke = vi.fn<() => Promise<unknown>>(async () => ({ ok: true, value: 7 }))
  const subscribe = (listener) => ((emit = listener), () => undefined)
  server = await serveWindow({ invoke, subscribe }, join(folder, 'renderer'))
  ;[origin, token] = server.address.split('/#token=')
})
afterEach(async () => {
  await server.close()
  rmSync(folder, { recursive: true })
})

async function send(path, headers = {}, body?) {
  const [response] = await once(
    request(origin, { path, headers, method: body ? 'POST' : 'GET' }).end(body),
    'response',
  )
  return { status: response.statusCode, headers: response.headers, body: await text(response) }
}
const call = (headers, body = '{"route":"a.b","input":{"c":1}}') =>
  send('/api/invoke', { authorization: `Bearer ${token}`, ...headers }, body)

async function follow(headers = {}) {
  const { body } = await fetch(`${origin}/api/events?token=${token}`, { headers })
  const reader = body
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream())
    .getReader()
  return { next: async () => (await reader.read()).value, drop: () => reader.cancel() }
}

test('the holder of the token reaches the contract', async () => {
  expect((await call({ origin })).body).toBe('{"ok":true,"value":7}')
  expect(invoke).toHaveBeenCalledWith('a.b', { c: 1 })
})

test.each([
  [{ authorization: '' }, 401],
  [{ authorization: 'Bearer wrong' }, 401],
  [{ host: 'rebound.test' }, 403],
  [{ origin: 'http://other.test' }, 403],
  [{ origin: 'null' }, 403],
])('a call with %j is refused', async (headers, status) => {
  expect((await call(headers)).status).toBe(status)
  expect(invoke).not.toHaveBeenCalled()
})

test('events need the token, and a broken body is named', async () => {
  expect((await send('/api/events')).status).toBe(401)
  expect(JSON.parse((await call({}, '{')).body).problem.code).toBe('bad_input')
})

test('U3 the page may load nothing remote, and no file outside it is served', async () => {
  const { body, headers } = await send('/')
  expect(body).toBe('the page')
  expect(headers['content-security-policy']).toMatch(/^default-src 'none'; script-src 'self';/)
  expect(headers['content-security-policy']).not.toMatch(/http|\*/)
  for (const path of ['/../outside.txt', '/%2e%2e/outside.txt', '/..%2foutside.txt', '/..\\outside.txt']) {
    expect((await send(path)).status).toBeOneOf([400, 404])
  }
})

test('the address that a browser is started with gives the token once', async () => {
  const path = new URL(server.oneTimeAddress).pathname
  expect((await send(path)).headers.location).toBe(server.address)
  expect((await send(path)).headers.location).toBe(origin)
})

test('a window that reconnects gets what it missed, once', async () => {
  emit({ n: 'before the window' })
  const first = await follow()
  const ready = await first.next()
  await first.drop()
  await expect.poll(server.openWindows).toBe(0)
  emit({ n: 1 })
  emit({ n: 2 })

  const second = await follow({ 'last-event-id': ready.id })
  emit({ n: 3 })
  const heard = await Promise.all([1, 2, 3, 4].map(() => second.next()))
  expect(heard.map(({ event, data }) => event ?? JSON.parse(data).n)).toEqual([1, 2, 'ready', 3])
})

test('a window that has missed more than is kept is told so', async () => {
  for (let n = 0; n < 501; n++) emit({ n })
  expect((await (await follow({ 'last-event-id': '0' })).next()).event).toBe('stale')
})
