import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import { expect, onTestFinished, test } from 'vitest'
import { isAlive, stdioServer } from '../main/mcp/support/servers'
import { startModelServer } from '../support/model-server'
import { bin, cleanEnv, deskhand, startDeskhand, startProcess, tempFolder } from './support/deskhand'

async function connect(transport) {
  const client = new Client({ name: 'test', version: '1' })
  onTestFinished(() => client.close())
  await client.connect(transport)
  return client
}

test('a file is imported with no keychain, and the next commands use its server and leave nothing running', async () => {
  const [env, project] = [{ DESKHAND_HOME: tempFolder() }, tempFolder()]
  const fake = stdioServer({ children: true }, { env: { ROOT: '${workspaceFolder}' } })
  const file = join(project, '.vscode/mcp.json')
  mkdirSync(join(project, '.vscode'))
  writeFileSync(
    file,
    JSON.stringify({
      servers: { fake: fake.config, broken: { args: [] }, gone: { command: 'no-such-program' } },
    }),
  )

  const imported = await deskhand(['mcp', 'import', file], env)
  expect(imported.code).toBe(1)
  expect(imported.stdout).toContain(`✓ fake: ${process.execPath} ${fake.config.args.join(' ')}`)
  expect(imported.stdout).toContain('✗ broken: ')
  expect(fake.pids()).toEqual([])

  const asked = await deskhand(['call', 'act', '{"context":true}', '--json'], env)
  const { answer } = (await deskhand(['approve', asked.json.approvals[0].id, '--json'], env)).json
  expect(JSON.parse(answer).env.ROOT).toBe(project)
  expect((await deskhand(['mcp', 'list', '--check', '--json'], env)).json).toMatchObject([
    { name: 'fake', state: 'running', tools: 1 },
    { name: 'gone', state: 'failed', error: expect.stringContaining('no-such-program was not found') },
  ])
  expect(fake.pids().filter(isAlive)).toEqual([])
})

test('mcp serve offers the exposed tools over stdio, and over HTTP to a token', async () => {
  const env = { DESKHAND_HOME: tempFolder() }
  expect((await deskhand(['mcp', 'expose', 'search_user', '--demo', '--json'], env)).json).toEqual([
    'search_user',
  ])
  const { token } = (await deskhand(['mcp', 'token', 'test', '--demo', '--json'], env)).json
  const [url] = await startDeskhand(['mcp', 'serve', '--port', '0', '--demo'], env).printed(/http\S+mcp/)

  for (const transport of [
    new StdioClientTransport({
      command: process.execPath,
      args: [bin, 'mcp', 'serve', '--demo'],
      env: cleanEnv(env),
    }),
    new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers: { 'X-MCP-Token': token } } }),
  ]) {
    const client = await connect(transport)
    expect((await client.listTools()).tools).toMatchObject([{ name: 'search_user' }])
    expect(
      (await client.callTool({ name: 'search_user', arguments: { keyword: 'admin' } })).content[0].text,
    ).toContain('admin')
  }

  const piped = startDeskhand(['mcp', 'serve', '--demo'], env)
  piped.child.stdin.end('{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"search_user"}}\n')
  expect((await piped.finished).json.result.content[0].text).toContain('admin')
})

test('Ctrl-C ends a check of a server that hangs, and the server with it', async () => {
  const [env, fake] = [{ DESKHAND_HOME: tempFolder() }, stdioServer({ mute: true, stubborn: true })]
  const file = join(tempFolder(), 'mcp.json')
  writeFileSync(file, JSON.stringify({ mcpServers: { fake: fake.config } }))
  await deskhand(['mcp', 'import', file], env)
  const check = startDeskhand(['mcp', 'list', '--check'], env)
  await expect.poll(() => fake.received('initialize'), { timeout: 30_000 }).toHaveLength(1)
  check.child.kill('SIGINT')
  expect((await check.finished).stderr).toContain('Stopped')
  expect(fake.pids().filter(isAlive)).toEqual([])
})

test('ask names a server of its set that cannot start, and still answers', async () => {
  const model = await startModelServer()
  onTestFinished(model.close)
  const env = { ...model.env, DESKHAND_HOME: tempFolder() }
  const file = join(tempFolder(), 'mcp.json')
  writeFileSync(file, JSON.stringify({ mcpServers: { gone: { command: 'no-such-program' } } }))
  await deskhand(['mcp', 'import', file], env)

  const { code, stdout, stderr } = await deskhand(['ask', 'Hello', '--use', 'mcp:gone', '--json'], env)
  expect(code).toBe(0)
  expect(stderr).toContain('no-such-program was not found')
  const again = await deskhand(['ask', 'Hello', '--conversation', JSON.parse(stdout).conversationId], env)
  expect(again.stderr).toContain('no-such-program was not found')
})

// `script` from util-linux gives the command a terminal.
test.runIf(process.platform === 'linux').each([
  ['is not shown', 'invented-token\r', 0, ['crm']],
  ['can be broken off, and then nothing is imported', 'invented\x03', 1, []],
])('a password that an import asks for %s', async (_, keys, code, names) => {
  const env = {
    DESKHAND_HOME: tempFolder(),
    NODE: process.execPath,
    BIN: bin,
    FILE: join(tempFolder(), 'mcp.json'),
  }
  const inputs = [{ id: 'token', type: 'promptString', description: 'Your token', password: true }]
  const crm = { command: 'no-such-program', env: { TOKEN: '${input:token}' } }
  writeFileSync(env.FILE, JSON.stringify({ inputs, servers: { crm } }))

  const terminal = startProcess('script', ['-qec', '"$NODE" "$BIN" mcp import "$FILE"', '/dev/null'], env)
  await terminal.printed(/Your token: /)
  terminal.child.stdin.write(keys)
  const ended = await terminal.finished
  expect(ended.code).toBe(code)
  expect(ended.stdout).not.toContain('invented')
  const listed = await deskhand(['mcp', 'list', '--json'], env)
  expect(JSON.parse(listed.stdout).map(({ name }) => name)).toEqual(names)
})
