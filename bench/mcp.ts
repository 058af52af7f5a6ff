import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js'
import { serverConfigSchema } from '@shared/contract/mcp'
import { localIdentity } from '@shared/identity'
import { EventBus } from '@main/event-bus'
import { listenOnLoopback } from '@main/mcp/loopback'
import { createMcp } from '@main/mcp/mcp'
import { noPolicy } from '@main/policy/policy'
import { memorySecrets } from '@main/secrets/memory'
import { openDatabase } from '@main/store/open'

const warmUpCalls = 500
const measuredCalls = 2000
const everything = resolve('node_modules/@modelcontextprotocol/server-everything/dist/index.js')
const args = { message: 'hello' }

const dataFolder = mkdtempSync(join(tmpdir(), 'deskhand-bench-'))
const db = await openDatabase(dataFolder)
const unused = (): never => {
  throw new Error('The benchmark has no browser and no endpoint.')
}
const host = { dataFolder, env: process.env, demo: false, hasWindow: false }
const mcp = createMcp(
  { host, db, fetch, policy: noPolicy, events: new EventBus(), secrets: memorySecrets(), openLink: unused },
  { reservedNames: new Set(), current: unused, tools: unused, read: unused },
)

/** All that the gate has a tool do: check the arguments, prepare, call, and turn the answer into a result. */
async function throughDeskhand(name: string, config: object): Promise<() => Promise<unknown>> {
  await mcp.routes['mcp.save'](
    { name, config: serverConfigSchema.parse(config), replace: false },
    localIdentity,
  )
  const tools = await mcp.source.list({ resources: new Set([`mcp:${name}`]), wants: () => false })
  const echo = tools.find(({ resources }) => resources?.includes(`mcp:${name}/echo`))
  if (!echo) throw new Error(tools.at(-1)?.unavailable?.message.en)
  const { signal } = new AbortController()
  const context = { identity: localIdentity, place: null, signal, progress() {}, showPassword() {} }
  return async () => (await (await echo.bind(args)).prepare(context)).run()
}

const median = (times: number[]): number => times.toSorted((a, b) => a - b)[times.length >> 1] ?? NaN

/** The sides take turns call by call, so that whatever else the machine does falls on all. */
async function medians(calls: (() => Promise<unknown>)[]): Promise<number[]> {
  const sides = calls.map((call) => ({ call, times: [] as number[] }))
  for (let round = -warmUpCalls; round < measuredCalls; round++) {
    for (const { call, times } of round % 2 ? sides : sides.toReversed()) {
      const start = performance.now()
      await call()
      if (round >= 0) times.push(performance.now() - start)
    }
  }
  return sides.map(({ times }) => median(times))
}

async function compare(name: string, config: object, transport: Transport): Promise<void> {
  const client = new Client({ name: 'bench', version: '1' })
  await client.connect(transport)
  await client.listTools()
  const ours = await throughDeskhand(name, config)
  const request = { name: 'echo', arguments: args }
  const bareCalls = {
    'with progress and cancellation': () =>
      client.callTool(request, undefined, { signal: new AbortController().signal, onprogress() {} }),
    'with neither': () => client.callTool(request),
  }
  for (const [kind, bare] of Object.entries(bareCalls)) {
    const [sdk = NaN, deskhand = NaN] = await medians([bare, ours])
    console.log(
      `${name}, against the SDK's call ${kind}: ${deskhand.toFixed(3)} ms / ${sdk.toFixed(3)} ms = ${(deskhand / sdk).toFixed(2)}`,
    )
  }
  await client.close()
}

const free = await listenOnLoopback(0, unused)
await free.close()
const server = spawn(
  process.execPath,
  ['--require', resolve('test/main/mcp/support/on-loopback.cjs'), everything, 'streamableHttp'],
  {
    env: { PORT: String(free.port) },
    stdio: ['ignore', 'ignore', 'pipe'],
  },
)
try {
  await once(server.stderr, 'data')
  const command = { command: process.execPath, args: [everything] }
  await compare(
    'stdio',
    { transport: 'stdio', ...command },
    new StdioClientTransport({ ...command, stderr: 'ignore' }),
  )
  const url = `http://127.0.0.1:${free.port}/mcp`
  await compare('http', { transport: 'http', url }, new StreamableHTTPClientTransport(new URL(url)))
} finally {
  await mcp.close()
  server.kill()
  await db.close()
  rmSync(dataFolder, { recursive: true })
}
