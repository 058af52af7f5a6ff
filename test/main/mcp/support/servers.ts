import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { spawnSync } from 'node:child_process'
import { onTestFinished } from 'vitest'
import { defaultTimings } from '@main/mcp/timings'
import { startApp, temporaryFolder } from '../../../support/app'
import { fakeServer } from './fake.mjs'

export { text, tool } from './fake.mjs'

export const referenceServer = (name) =>
  join(process.cwd(), `node_modules/@modelcontextprotocol/server-${name}/dist/index.js`)

/** A process that has ended but was never waited for counts as gone. */
export const isAlive = (pid) =>
  /^[^Z]/.test(spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }).stdout.trim())

export function stdioServer(script = {}, config = {}) {
  const file = join(temporaryFolder(), 'script.json')
  const rewrite = (next) => writeFileSync(file, JSON.stringify(next))
  rewrite(script)
  const log = () =>
    existsSync(`${file}.log`)
      ? readFileSync(`${file}.log`, 'utf8')
          .trim()
          .split('\n')
          .map((line) => JSON.parse(line))
      : []
  const args = [join(import.meta.dirname, 'stdio-server.mjs'), file, ...(config.args ?? [])]
  return {
    config: { transport: 'stdio', command: process.execPath, ...config, args },
    rewrite,
    pids: () => log().flatMap(({ pid }) => pid ?? []),
    received: (method) => log().filter((message) => message.method === method),
  }
}

export async function listen(handler) {
  const server = createServer(handler)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const close = () => {
    server.closeAllConnections()
    return new Promise((resolve) => server.close(resolve))
  }
  onTestFinished(close)
  return { server, close, origin: `http://127.0.0.1:${server.address().port}` }
}

/** Streamable HTTP, or with `legacy` the older transport. `intercept` returns true for a request that it answered. */
export async function httpServer(script = {}, { legacy = false, intercept } = {}) {
  const handle = fakeServer(script)
  const requests = []
  const sessions = new Set()
  const event = (message) => `data: ${JSON.stringify(message)}\n\n`
  let stream
  const listening = await listen(async (request, response) => {
    const message = request.headers['content-type'] === 'application/json' ? await json(request) : undefined
    requests.push({ method: request.method, url: request.url, headers: request.headers, message })
    if (await intercept?.(request, response, message)) return
    if (legacy) {
      if (request.method === 'GET') {
        stream = response.writeHead(200, { 'content-type': 'text/event-stream' })
        return stream.write('event: endpoint\ndata: /messages\n\n')
      }
      response.writeHead(request.url === '/messages' ? 202 : 405).end()
      return request.url === '/messages' && handle(message, (reply) => stream.write(event(reply)))
    }
    if (!message) return response.writeHead(405).end()
    const session = message.method === 'initialize' ? randomUUID() : request.headers['mcp-session-id']
    if (message.method === 'initialize') sessions.add(session)
    if (!sessions.has(session)) return response.writeHead(404).end()
    const isRequest = message.method && message.id !== undefined
    response
      .writeHead(isRequest ? 200 : 202, { 'content-type': 'text/event-stream', 'mcp-session-id': session })
      .flushHeaders()
    await handle(message, (reply) => response.write(event(reply)))
    response.end()
  })
  return {
    ...listening,
    requests,
    sessions,
    config: { transport: 'http', url: `${listening.origin}/mcp` },
    received: (method) => requests.filter(({ message }) => message?.method === method),
  }
}

export function helpersFor(app) {
  const tools = async (resources, connect = true) =>
    (await app.api('tool.list', { resources, connect })).filter(({ source }) => source.startsWith('mcp:'))
  return {
    ...app,
    tools,
    add: (name, config) => app.api('mcp.save', { name, config, replace: true }),
    state: (name) => app.api('mcp.get', { name }),
    allow: (pattern) => app.api('rule.set', { pattern, decision: 'allow' }),
    /** Calls a tool, approves it if it asks, and gives the call as it ended. */
    async run(name, args = {}) {
      const asked = await app.call(name, args)
      return (asked.pending.length > 0 ? await app.approve(asked.pending) : asked).calls[0]
    },
  }
}

/** A core with these servers, by name, and no account. */
export async function appWith(servers = {}, { timings, env, ...options } = {}) {
  const mcpTimings = { ...defaultTimings, settleMs: 10, ...timings }
  const app = helpersFor(
    await startApp({ demo: false, mcpTimings, env: { PATH: process.env.PATH, ...env }, ...options }),
  )
  for (const [name, server] of Object.entries(servers)) await app.add(name, server.config ?? server)
  return app
}
