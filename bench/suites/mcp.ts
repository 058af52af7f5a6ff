import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { resolve } from 'node:path'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js'
import { serverConfigSchema } from '@shared/contract/mcp'
import { localIdentity } from '@shared/identity'
import { EventBus } from '@main/event-bus'
import { listenOnLoopback } from '@main/loopback'
import { createMcp, type Mcp } from '@main/mcp/mcp'
import { noPolicy } from '@main/policy/policy'
import { memorySecrets } from '@main/secrets/memory'
import { openDatabase } from '@main/store/open'
import { inTurns, median, medians, ratiosOf, type Finding, type Suite } from '../finding'
import { timed } from '../growth/timed'
import { scratchFolder } from '../stored'

const everything = resolve('node_modules/@modelcontextprotocol/server-everything/dist/index.js')
const args = { message: 'hello' }

const unused = (): never => {
  throw new Error('The benchmark has no browser, and takes no request.')
}

/** All that the gate has a tool do: check the arguments, prepare, call, and turn the answer into a result. */
async function throughDeskhand(mcp: Mcp, name: string, config: object): Promise<() => Promise<unknown>> {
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

/** One call is too short to compare with one other, so a round is the median of 200. */
const byBatch = (times: number[]): number[] =>
  Array.from({ length: times.length / 200 }, (_, batch) =>
    median(times.slice(batch * 200, (batch + 1) * 200)),
  )

async function* compare(
  mcp: Mcp,
  name: string,
  config: object,
  transport: Transport,
): AsyncIterable<Finding> {
  await using cleanUp = new AsyncDisposableStack()
  const client = cleanUp.adopt(new Client({ name: 'bench', version: '1' }), (one) => one.close())
  await client.connect(transport)
  await client.listTools()
  const ours = await throughDeskhand(mcp, name, config)
  const request = { name: 'echo', arguments: args }
  const bareCalls = {
    'with progress and cancellation': () =>
      client.callTool(request, undefined, { signal: new AbortController().signal, onprogress() {} }),
    'with neither': () => client.callTool(request),
  }
  for (const [kind, bare] of Object.entries(bareCalls)) {
    const samples = await inTurns(
      { deskhand: () => timed(ours), 'bare SDK': () => timed(bare) },
      { warmUp: 500, rounds: 2000 },
    )
    yield {
      name: `An MCP call over ${name}, against the SDK's call ${kind}`,
      detail: medians(samples),
      ratios: ratiosOf(byBatch(samples.deskhand), byBatch(samples['bare SDK'])),
      target: { atMost: 1.2 },
    }
  }
}

/** The `everything` server's `echo`, through our client and through the bare SDK, call by call in turn. */
export const suite: Suite = async function* (): AsyncIterable<Finding> {
  await using cleanUp = new AsyncDisposableStack()
  const dataFolder = scratchFolder()
  const db = cleanUp.adopt(await openDatabase(dataFolder), (one) => one.close())
  const host = { dataFolder, env: process.env, demo: false, hasWindow: false }
  const mcp = createMcp(
    { host, db, fetch, policy: noPolicy, events: new EventBus(), secrets: memorySecrets(), openLink: unused },
    { reservedNames: new Set() },
  )
  cleanUp.defer(() => mcp.close())

  const command = { command: process.execPath, args: [everything] }
  const stdio = new StdioClientTransport({ ...command, stderr: 'ignore' })
  yield* compare(mcp, 'stdio', { transport: 'stdio', ...command }, stdio)

  const free = await listenOnLoopback(0, unused)
  await free.close()
  const server = spawn(
    process.execPath,
    ['--require', resolve('test/main/mcp/support/on-loopback.cjs'), everything, 'streamableHttp'],
    { env: { PORT: String(free.port) }, stdio: ['ignore', 'ignore', 'pipe'] },
  )
  cleanUp.use(server)
  await once(server.stderr, 'data')
  const url = `http://127.0.0.1:${free.port}/mcp`
  yield* compare(mcp, 'http', { transport: 'http', url }, new StreamableHTTPClientTransport(new URL(url)))
}
