import { expect, test, vi } from 'vitest'
import { appWith, helpersFor, httpServer, isAlive, stdioServer, tool } from './support/servers'

test('nothing starts until it is needed, and the last known tools are listed without a start', async () => {
  const fake = stdioServer()
  const first = await appWith({ fake })
  await first.ask('Hello')
  expect(await first.tools(['mcp:fake'], false)).toMatchObject([
    { name: 'mcp:fake', hidden: { code: 'mcp_not_started' } },
  ])
  expect(fake.pids()).toEqual([])

  await first.tools(['mcp:fake'])
  const app = helpersFor(await first.restart())
  expect(await app.tools(['mcp:fake'], false)).toMatchObject([{ name: 'act', hidden: null }])
  expect(fake.pids()).toHaveLength(1)
})

test('assemblies share one connection, and a single tool can be switched on by its original name', async () => {
  const fake = stdioServer({ tools: [tool('a.one'), tool('a.two')] })
  const app = await appWith({ fake })
  await Promise.all([app.ask('A', { resources: ['mcp:fake'] }), app.ask('B', { resources: ['tool:a_two'] })])
  await app.ask('C', { resources: ['mcp:fake/a.one'] })
  expect(app.model.offered().filter((name) => name.startsWith('a_'))).toEqual(['a_one'])
  expect(fake.pids()).toHaveLength(1)
})

test('a connection stays while an assembly holds it, and is closed after that is evicted', async () => {
  const [held, unheld] = [stdioServer(), stdioServer()]
  const app = await appWith({ held, unheld }, { timings: { idleMs: 50 } })
  await app.ask('Hello', { resources: ['mcp:held'] })
  await app.api('mcp.restart', { name: 'unheld' })
  await vi.waitFor(() => expect(unheld.pids().filter(isAlive)).toEqual([]), 5000)
  expect(held.pids().filter(isAlive)).toHaveLength(1)

  for (let n = 0; n < 33; n++) await app.call('get_current_time', {}, { resources: [`skill:s${n}`] })
  await vi.waitFor(() => expect(held.pids().filter(isAlive)).toEqual([]), 5000)
})

test('a server that failed is not started again at every step, and its reason outlasts the process', async () => {
  const fake = stdioServer({ die: 'No database' })
  const first = await appWith({ fake })
  for (const text of ['One', 'Two'])
    expect((await first.ask(text, { resources: ['mcp:fake'] })).status).toBe('done')
  expect(fake.pids()).toHaveLength(1)

  const app = helpersFor(await first.restart())
  expect(await app.state('fake')).toMatchObject({
    state: 'failed',
    problem: { message: { en: expect.stringContaining('No database') } },
  })
  fake.rewrite({})
  expect((await app.run('act')).status).toBe('done')
  expect((await helpersFor(await app.restart()).state('fake')).state).toBe('stopped')
})

test('a disabled server’s tools stay in the catalogue with the reason', async () => {
  const app = await appWith({ fake: stdioServer() })
  await app.tools(['mcp:fake'])
  await app.api('mcp.update', { name: 'fake', enabled: false })
  expect(await app.tools(['mcp:fake'])).toMatchObject([{ name: 'act', hidden: { code: 'mcp_disabled' } }])
})

test('a server that another process changed is started afresh', async () => {
  const [before, after] = [stdioServer(), stdioServer({ tools: [tool('other')] })]
  const app = await appWith({ fake: before })
  await app.tools(['mcp:fake'])
  await appWith({ fake: after }, { dataFolder: app.dataFolder })
  expect(await app.tools(['mcp:fake'])).toMatchObject([{ name: 'other' }])
  expect(before.pids().filter(isAlive)).toEqual([])
})

test('200 cycles of connecting, failing and closing leave no process, socket or listener', async () => {
  const closing = { intercept: (_, response) => void response.setHeader('connection', 'close') }
  const servers = {
    local: stdioServer(),
    dying: { transport: 'stdio', command: '/bin/sh', args: ['-c', 'sleep 600 & echo $! >&2; exit 1'] },
    missing: { transport: 'stdio', command: '/no/such/program' },
    http: await httpServer({}, closing),
    sse: await httpServer({}, { ...closing, legacy: true }),
    refusing: await httpServer({ refuse: { code: -32603, message: 'No' } }, closing),
  }
  const app = await appWith(servers, { model: null, env: { SHELL: '/bin/false' } })
  const census = () => ({
    handles: process
      .getActiveResourcesInfo()
      .filter((kind) => /Process|Pipe|TCP/.test(kind))
      .sort(),
    listeners: process.listenerCount('exit'),
  })
  // Node opens its own standard input on first use, which would pass for a pipe left behind.
  process.stdin.pause()
  const before = census()
  const names = Object.keys(servers)
  const orphans = []
  for (let cycle = 0; cycle < 200; cycle++) {
    const name = names[cycle % names.length]
    await app.api('mcp.update', { name, enabled: true })
    const { state, problem } = await app.api('mcp.restart', { name })
    expect(state).toBe(['local', 'http', 'sse'].includes(name) ? 'running' : 'failed')
    if (name === 'dying') orphans.push(Number(/\d+$/.exec(problem.message.en)[0]))
    await app.api('mcp.update', { name, enabled: false })
  }
  await vi.waitFor(() => expect(census()).toEqual(before), 15_000)
  expect([...servers.local.pids(), ...orphans].filter(isAlive)).toEqual([])
}, 180_000)

test('an idle stream that is dropped is no failure', async () => {
  const fake = await httpServer({}, { legacy: true })
  const app = await appWith({ fake })
  await app.tools(['mcp:fake'])
  fake.server.closeAllConnections()
  await vi.waitFor(async () => expect((await app.state('fake')).state).toBe('stopped'), 5000)
  expect((await app.run('act')).status).toBe('done')
})

test('Stop ends a turn that waits for a server to start', async () => {
  const fake = stdioServer({ mute: true })
  const app = await appWith({ fake }, { timings: { patienceMs: 600_000 } })
  const { id: conversationId } = await app.api('conversation.create', { resources: ['mcp:fake'] })
  const asking = app.ask('Hello', { conversationId })
  await vi.waitFor(() => expect(fake.received('initialize')).toHaveLength(1), 10_000)
  await app.api('turn.stop', { conversationId })
  expect((await asking).status).toBe('stopped')
})

test('M3 Stop ends a call that waits for a list which never comes, and its result is kept', async () => {
  let lists = 0
  const fake = await httpServer(
    {},
    { intercept: (_, __, sent) => sent?.method === 'tools/list' && lists++ > 0 },
  )
  const app = await appWith({ fake: { ...fake.config, timeoutSeconds: 600 } })
  await app.tools(['mcp:fake'])
  await app.allow('act')
  const { id: conversationId } = await app.api('conversation.create', { resources: ['mcp:fake'] })
  app.model.queue({ calls: [['act', { retool: [tool('act')] }]] })
  const asking = app.ask('Hello', { conversationId })
  await vi.waitFor(() => expect(lists).toBe(2), 10_000)
  await app.api('turn.stop', { conversationId })
  expect(await asking).toMatchObject({ status: 'stopped', calls: [{ status: 'done' }] })
})
