import { chmodSync, mkdirSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { temporaryFolder } from '../../support/app'
import { appWith, isAlive, stdioServer } from './support/servers'

const contextOf = async (app) => JSON.parse((await app.run('act', { context: true })).result.text)
const reasonOf = async (app, name = 'fake') => (await app.tools([`mcp:${name}`]))[0].hidden.message.en

test('P1 finds a program that only the login shell’s PATH has, and passes that PATH on', async () => {
  const folder = temporaryFolder()
  symlinkSync(process.execPath, join(folder, 'managed-node'))
  writeFileSync(join(folder, 'shell'), `#!/bin/sh\nPATH=${folder}:$PATH\nexec /bin/sh -c "$2"\n`)
  chmodSync(join(folder, 'shell'), 0o755)
  const app = await appWith(
    { fake: stdioServer({}, { command: 'managed-node' }) },
    { env: { PATH: '/bin', SHELL: join(folder, 'shell') } },
  )
  expect((await contextOf(app)).env.PATH.split(':')).toContain(folder)
})

test('P1 names a missing program, and a missing folder as a folder', async () => {
  const app = await appWith(
    { a: { transport: 'stdio', command: 'no-such-program' }, b: stdioServer({}, { cwd: '/no/such/folder' }) },
    { env: { SHELL: '/bin/false' } },
  )
  const [a, b] = await app.tools(['mcp:a', 'mcp:b'])
  expect(a.hidden.message.en).toContain('The program no-such-program was not found')
  expect(b.hidden.message.en).toContain('folder /no/such/folder does not exist')
})

test('P2 hands over paths and arguments as they are, with no shell', async () => {
  const folder = join(realpathSync(temporaryFolder()), 'Program Files')
  mkdirSync(folder)
  symlinkSync(process.execPath, join(folder, 'my node'))
  const args = ['/c', 'two words', '$(echo hi)', '; ls', '"', '', '中文']
  const app = await appWith({
    fake: stdioServer({}, { command: join(folder, 'my node'), args, cwd: folder }),
  })
  expect(await contextOf(app)).toMatchObject({ args, cwd: folder })
})

test('P3 passes proxy and CA variables and the server’s own, and none of the person’s others', async () => {
  const passed = {
    https_proxy: 'http://127.0.0.1:1',
    NODE_USE_ENV_PROXY: '1',
    NODE_USE_SYSTEM_CA: '1',
    SSL_CERT_FILE: '/ca.pem',
    HOME: '/home/someone',
  }
  const app = await appWith(
    { fake: stdioServer({}, { env: { REGION: 'east' } }) },
    { env: { ...passed, CLOUD_SECRET: 'invented', DESKHAND_PASSWORD: 'invented' } },
  )
  expect((await contextOf(app)).env).toEqual({ ...passed, REGION: 'east', PATH: expect.any(String) })
})

test('P4 keeps working after a banner, and finds an answer that noise ran into', async () => {
  const app = await appWith({ fake: stdioServer({ banner: '{"level":"info"} Ready!' }) })
  const call = await app.run('act', { noise: 'loading {50%}... ' })
  expect(call.status).toBe('done')
  expect((await app.state('fake')).log).toBe('{"level":"info"} Ready!\nloading {50%}...')
})

test('P4 mentions stray output when a call then goes unanswered', async () => {
  const app = await appWith({ fake: stdioServer({ banner: 'Ready!' }, { timeoutSeconds: 1 }) })
  expect((await app.run('act', { hang: true })).problem.message.en).toContain('stray text')
})

test('P5 drains stderr into a bounded log', async () => {
  const app = await appWith({ fake: stdioServer() })
  expect((await app.run('act', { stderr: 500_000 })).status).toBe('done')
  await vi.waitFor(async () => expect((await app.state('fake')).log).toMatch(/last words$/))
  expect((await app.state('fake')).log.length).toBeLessThanOrEqual(16_000)
})

test('P5 shows why a server died, with its key blanked', async () => {
  const app = await appWith({ fake: stdioServer({ die: 'Bad key:' }, { env: { API_KEY: 'invented-key' } }) })
  expect(await reasonOf(app)).toBe('MCP server “fake”: It exited (code 3).\nBad key: [redacted]')
})

test.each([
  ['disable', (app) => app.api('mcp.update', { name: 'fake', enabled: false })],
  ['removal', (app) => app.api('mcp.remove', { name: 'fake' })],
  ['quit', (app) => app.close()],
])('P6 ends the whole tree of a stubborn server on %s', async (_, end) => {
  const fake = stdioServer({ children: true, stubborn: true })
  const app = await appWith({ fake })
  await app.tools(['mcp:fake'])
  expect(fake.pids().filter(isAlive)).toHaveLength(3)
  await end(app)
  await vi.waitFor(() => expect(fake.pids().filter(isAlive)).toEqual([]))
})

test('P6 ends the whole tree after a failed start', async () => {
  const fake = stdioServer({ children: true, refuse: { code: -32603, message: 'Not today' } })
  expect(await reasonOf(await appWith({ fake }))).toContain('Not today')
  expect(fake.pids()).toHaveLength(3)
  await vi.waitFor(() => expect(fake.pids().filter(isAlive)).toEqual([]))
})

test('a crash in a call is outcome unknown, and the next call starts the server again', async () => {
  const fake = stdioServer()
  const app = await appWith({ fake })
  const crashed = await app.run('act', { stderr: 1, crash: true })
  expect(crashed.status).toBe('unknown')
  expect(crashed.problem.message.en).toMatch(/exited \(code 7\)[^]*last words/)
  expect((await app.run('act')).status).toBe('done')
  expect(fake.received('tools/call')).toHaveLength(2)
})

test('a server that floods its output is cut off', async () => {
  const fake = stdioServer()
  const call = await (await appWith({ fake })).run('act', { flood: true })
  expect(call.problem.message.en).toContain('more than 16 MiB')
  await vi.waitFor(() => expect(isAlive(fake.pids()[0])).toBe(false), 5000)
})

test('a server that hangs at its start holds up neither the turn nor another server', async () => {
  const [mute, good] = [stdioServer({ mute: true }), stdioServer()]
  const app = await appWith({ mute, good }, { timings: { patienceMs: 500 } })
  await app.api('mcp.restart', { name: 'good' })
  expect((await app.ask('Hello', { resources: ['mcp:mute', 'mcp:good'] })).status).toBe('done')
  expect(app.model.offered()).toContain('act')
  expect((await app.tools(['mcp:mute'])).at(-1).hidden.message.en).toContain('has not answered yet')
  await app.close()
  expect(mute.pids().filter(isAlive)).toEqual([])
})

test('a start that never ends is given up', async () => {
  const app = await appWith({ fake: stdioServer({ mute: true }) }, { timings: { startMs: 2000 } })
  expect(await reasonOf(app)).toContain('no answer within 2 seconds')
})

test('P3 passes on the proxy and CA file of the settings, and keeps loopback off the proxy', async () => {
  const app = await appWith({ fake: stdioServer() })
  await app.api('settings.update', { network: { proxy: 'http://127.0.0.1:1', caFile: '/ca.pem' } })
  expect((await contextOf(app)).env).toMatchObject({
    HTTPS_PROXY: 'http://127.0.0.1:1',
    no_proxy: 'localhost,127.0.0.1,::1',
    NODE_USE_ENV_PROXY: '1',
    NODE_EXTRA_CA_CERTS: '/ca.pem',
  })
})
