import { expect, test, vi } from 'vitest'
import { appWith, httpServer, stdioServer, text, tool } from './support/servers'

const namesOf = (tools) => tools.map(({ name }) => name)
const reasonOf = async (server) =>
  (await (await appWith({ fake: server })).tools(['mcp:fake']))[0].hidden.message.en
const answering = (status, headers, body) => ({
  intercept: (_, response) => response.writeHead(status, headers).end(body),
})

test('M1 says that a server needs a newer revision, over stdio and HTTP', async () => {
  const error = { code: -32022, message: 'Unsupported', data: { supported: ['2026-07-28'] } }
  expect(await reasonOf(stdioServer({ refuse: error }))).toContain('newer protocol revision')
  const remote = await httpServer({}, answering(400, {}, JSON.stringify({ jsonrpc: '2.0', id: 0, error })))
  expect(await reasonOf(remote)).toContain('newer protocol revision')
  expect(remote.requests).toHaveLength(1)
})

test('M2 follows cursors, an empty one too, stops at a repeat and drops duplicates', async () => {
  const pages = {
    first: { tools: [tool('a')], nextCursor: '' },
    '': { tools: [tool('b'), tool('a')], nextCursor: 'next' },
    next: { tools: [tool('c')], nextCursor: '' },
  }
  const app = await appWith({ fake: await httpServer({ pages }) })
  expect(namesOf(await app.tools(['mcp:fake']))).toEqual(['a', 'b', 'c'])
})

test('M2 stops after 200 pages, and says that the rest was skipped', async () => {
  const pages = Object.fromEntries(
    Array.from({ length: 201 }, (_, page) => [
      page || 'first',
      { tools: [tool(`t${page}`)], nextCursor: `${page + 1}` },
    ]),
  )
  const listed = await (await appWith({ fake: stdioServer({ pages }) })).tools(['mcp:fake'])
  expect(listed.filter(({ hidden }) => !hidden)).toHaveLength(200)
  expect(listed.at(-1).hidden.message.en).toContain('the tools after page 200')
})

test('M3 applies a changed list between steps, and a call to a vanished tool gets an error', async () => {
  const app = await appWith({ fake: stdioServer() })
  await app.tools(['mcp:fake'])
  await app.allow('act')
  app.model.queue({ calls: [['act', { retool: [tool('fresh')] }]] }, { calls: [['act']] })
  expect((await app.ask('Go', { resources: ['mcp:fake'] })).status).toBe('done')
  expect(app.model.offered(1)).toContain('fresh')
  expect(app.model.offered(1)).not.toContain('act')
  expect(app.model.results().at(-1)).toContain('no tool named act')
})

test('M4 reconnects after a lost session, and repeats the refused call once', async () => {
  const fake = await httpServer()
  const app = await appWith({ fake })
  await app.run('act')
  fake.sessions.clear()
  expect((await app.run('act', { n: 2 })).result.text).toBe('{"n":2}')
  expect(fake.received('initialize')).toHaveLength(2)
  expect(fake.received('tools/list')).toHaveLength(2)
})

test.each([
  ['a dropped socket', (response) => response.destroy()],
  ['a gateway’s error', (response) => response.writeHead(502).end('<html>Bad gateway</html>')],
])('M4 never repeats a call that may have run: %s', async (_, fail) => {
  const fake = await httpServer(
    {},
    { intercept: (_request, response, message) => message?.method === 'tools/call' && fail(response) },
  )
  expect((await (await appWith({ fake })).run('act')).status).toBe('unknown')
  expect(fake.received('tools/call')).toHaveLength(1)
})

test.each([false, true])('M4 notices a server that dies in a call (legacy: %s)', async (legacy) => {
  const fake = await httpServer({}, { legacy })
  const app = await appWith({ fake })
  const running = app.run('act', { hang: true })
  await vi.waitFor(() => expect(fake.received('tools/call')).toHaveLength(1), 10_000)
  await fake.close()
  expect((await running).status).toBe('unknown')
  expect((await app.run('act')).problem.code).toBe('unreachable')
})

test('M5 falls back to SSE with the same headers, and the other way round', async () => {
  const [old, current] = [
    await httpServer({}, { legacy: true }),
    await httpServer({ tools: [tool('other')] }),
  ]
  const app = await appWith({
    old: { ...old.config, headers: { 'X-Team': 'blue' } },
    current: { ...current.config, transport: 'sse' },
  })
  expect((await app.run('act')).status).toBe('done')
  expect((await app.run('other')).status).toBe('done')
  expect(new Set(old.requests.map(({ headers }) => headers['x-team']))).toEqual(new Set(['blue']))
})

test('M5 tells a sign-in, a redirect and a web page apart', async () => {
  const elsewhere = await httpServer()
  expect(await reasonOf(await httpServer({}, answering(401)))).toContain('asks for a sign-in')
  expect(await reasonOf(await httpServer({}, answering(307, { location: elsewhere.config.url })))).toContain(
    elsewhere.config.url,
  )
  expect(await reasonOf(await httpServer({}, answering(404, {}, '<!DOCTYPE html><p>No')))).toContain(
    'HTTP 404 a web page',
  )
  expect(elsewhere.requests).toEqual([])
})

test('M6 lets progress keep a call alive, and shows it', async () => {
  const app = await appWith({ fake: { ...(await httpServer()).config, timeoutSeconds: 1 } })
  expect((await app.run('act', { progress: 5 })).status).toBe('done')
  expect(app.events.filter(({ type }) => type === 'progress').map(({ note }) => note.en)).toContain(
    'Working (20%)',
  )
})

test('M6 reports a silent call as outcome unknown, and cancels it', async () => {
  const fake = await httpServer()
  const call = await (
    await appWith({ fake: { ...fake.config, timeoutSeconds: 1 } })
  ).run('act', { hang: true })
  expect(call).toMatchObject({ status: 'unknown', problem: { code: 'outcome_unknown' } })
  await vi.waitFor(() => expect(fake.received('notifications/cancelled')).toHaveLength(1))
})

test('M6 passes Stop on to the server', async () => {
  const fake = stdioServer()
  const app = await appWith({ fake })
  await app.tools(['mcp:fake'])
  await app.allow('act')
  const { id: conversationId } = await app.api('conversation.create', {})
  const running = app.call('act', { hang: true }, { conversationId })
  await vi.waitFor(() => expect(fake.received('tools/call')).toHaveLength(1), 10_000)
  await app.api('turn.stop', { conversationId })
  expect((await running).calls[0].status).toBe('unknown')
  await vi.waitFor(() => expect(fake.received('notifications/cancelled')).toHaveLength(1))
})

test('M7 keeps a large result for the person and cuts it for the model', async () => {
  const app = await appWith({ fake: stdioServer() })
  app.model.queue({ calls: [['act', { size: 11_000_000 }]] })
  const { calls } = await app.approve((await app.ask('Go', { resources: ['mcp:fake'] })).pending)
  expect(calls[0].result.blocks[0].text).toHaveLength(11_000_000)
  expect(app.model.results()[0].length).toBeLessThan(100_000)
})

test.each([
  ['stdio', stdioServer],
  ['HTTP', httpServer],
])('M7 refuses an oversized result over %s, and reconnects', async (_, start) => {
  const app = await appWith({ fake: await start() })
  expect((await app.run('act', { size: 18_000_000 })).problem.message.en).toContain('more than 16 MiB')
  expect((await app.run('act')).status).toBe('done')
})

test('M8 gives the person every kind of content, and the model a note of what it cannot read', async () => {
  const data = Buffer.alloc(3000).toString('base64')
  const content = [
    { type: 'image', data, mimeType: 'image/png' },
    { type: 'audio', data, mimeType: 'audio/wav' },
    { type: 'resource', resource: { uri: 'file:///a.txt', text: 'Alpha' } },
    { type: 'resource', resource: { uri: 'file:///b.pdf', blob: data, mimeType: 'application/pdf' } },
    { type: 'resource_link', uri: 'file:///c', name: 'Gamma' },
    { type: 'hologram', depth: 3 },
  ]
  const { result } = await (await appWith({ fake: await httpServer() })).run('act', { result: { content } })
  expect(result.blocks.map(({ kind }) => kind)).toEqual(['media', 'media', 'text', 'media', 'link', 'text'])
  expect(result.text).toMatch(/image\/png, 3 kB[^]*audio\/wav[^]*Alpha[^]*b\.pdf[^]*Gamma[^]*hologram/)
  expect(result.text).not.toContain(data)
})

test('M9 reads content or else the structure, and marks errors as failed without a retry', async () => {
  const fake = await httpServer({
    tools: [tool('act', { outputSchema: { type: 'object', required: ['n'] } })],
  })
  const app = await appWith({ fake })
  const textOf = async (result) => (await app.run('act', { result })).result.text
  expect(await textOf({ content: [], structuredContent: { n: 1 } })).toBe('{"n":1}')
  expect(await textOf({ ...text('One'), structuredContent: { n: 1 } })).toBe('One')
  expect(await textOf(text('No structure'))).toBe('No structure')
  expect(await app.run('act', { result: { ...text('Disk full'), isError: true } })).toMatchObject({
    status: 'failed',
    problem: { message: { en: 'Disk full' } },
  })
  expect((await app.run('act', { error: { code: -32000, message: 'Nope' } })).status).toBe('failed')
  expect(fake.received('tools/call')).toHaveLength(5)
})

test('M10 keeps the good tools of an odd list, and says why the others were skipped', async () => {
  const dangling = { type: 'object', properties: { a: { $ref: '#/$defs/gone' } } }
  const tools = [
    tool('empty', { inputSchema: {} }),
    tool('dangling', { inputSchema: dangling, outputSchema: dangling }),
    { name: 'bare' },
    tool('odd', { inputSchema: 'text' }),
    null,
  ]
  const app = await appWith({ fake: await httpServer({ pages: { first: { tools, nextCursor: null } } }) })
  const listed = await app.tools(['mcp:fake'])
  expect(namesOf(listed.filter(({ hidden }) => !hidden))).toEqual(['empty', 'dangling', 'bare'])
  expect(listed.flatMap(({ hidden }) => hidden?.message.en ?? [])).toEqual([
    expect.stringContaining('does not describe an object'),
    expect.stringContaining('no usable name'),
  ])
  expect((await app.run('dangling', { a: 1 })).status).toBe('done')
})

test('checks arguments against the server’s own schema before asking', async () => {
  const properties = {
    unit: { enum: ['c', 'f'] },
    days: { type: 'integer' },
    note: { type: ['string', 'null'] },
  }
  const app = await appWith({
    fake: await httpServer({ tools: [tool('act', { inputSchema: { type: 'object', properties } })] }),
  })
  expect((await app.call('act', { unit: 'k' })).calls[0].problem.message.en).toMatch(/unit: .*\["c","f"\]/)
  expect((await app.run('act', { days: null, note: null })).result.text).toBe('{"note":null}')
})

test('M3 goes on working with a server that announces a change at every listing', async () => {
  const notice = JSON.stringify({ jsonrpc: '2.0', method: 'notifications/tools/list_changed' })
  const intercept = (_, response, message) =>
    message?.method === 'tools/list' &&
    response
      .writeHead(200, { 'content-type': 'text/event-stream' })
      .end(
        `data: ${notice}\n\ndata: ${JSON.stringify({ jsonrpc: '2.0', id: message.id, result: { tools: [tool('act')] } })}\n\n`,
      )
  expect((await (await appWith({ fake: await httpServer({}, { intercept }) })).run('act')).status).toBe(
    'done',
  )
})

test('a page that must be visited first is named', async () => {
  const elicitations = [
    { mode: 'url', elicitationId: '1', message: 'Link it', url: 'https://site.example/link' },
  ]
  const call = await (
    await appWith({ fake: await httpServer() })
  ).run('act', { error: { code: -32042, message: 'No', data: { elicitations } } })
  expect(call.problem.message.en).toContain('visit https://site.example/link first')
})
