import { expect, test } from 'vitest'
import { appWith, stdioServer } from './support/servers'

const memory = { command: 'npx', args: ['-y', '@modelcontextprotocol/server-memory'] }
const url = 'http://127.0.0.1:1/mcp'

async function imported(source, values, options) {
  const app = await appWith({}, { model: null, ...options })
  const file = Buffer.isBuffer(source) && { name: 'mcp.json', base64: source.toString('base64') }
  const report = await app.api('mcp.import', {
    source: file || { text: typeof source === 'string' ? source : JSON.stringify(source) },
    values,
  })
  return { app, report, servers: await app.api('mcp.list', {}) }
}

test.each([
  ['Claude Desktop', { mcpServers: { memory }, globalShortcut: '' }],
  ['VS Code', { servers: { memory: { type: 'stdio', ...memory } }, inputs: [] }],
  ['VS Code’s settings', { 'editor.fontSize': 12, mcp: { servers: { memory } } }],
  [
    'Cherry Studio',
    {
      mcpServers: {
        V1StGXR8_Z5jdHi6BmyTa: {
          name: 'memory',
          type: 'stdio',
          isActive: true,
          baseUrl: '',
          env: null,
          ...memory,
        },
      },
    },
  ],
  ['a list', { mcpServers: [{ name: 'memory', ...memory }] }],
  ['a command as a list', { mcp: { memory: { type: 'local', command: ['npx', ...memory.args] } } }],
  [
    'a whole command line',
    { mcpServers: { memory: { command: 'npx -y "@modelcontextprotocol/server-memory"' } } },
  ],
  ['a piece of a README', `\`\`\`json\n"memory": ${JSON.stringify(memory)},\n\`\`\``],
  [
    'comments and a trailing comma',
    `// Mine\n{ "mcpServers": { /* first */ "memory": ${JSON.stringify(memory)}, } }`,
  ],
])('P7 reads %s', async (_, source) => {
  expect((await imported(source)).servers).toMatchObject([
    { name: 'memory', enabled: true, target: 'npx -y @modelcontextprotocol/server-memory' },
  ])
})

test.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-8 with a mark', (text) => Buffer.from(`\ufeff${text}`)],
  ['UTF-16, as PowerShell writes it', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
])('P7 reads a file in %s', async (_, encode) => {
  const { servers } = await imported(
    encode(
      JSON.stringify(
        { mcpServers: { 文件: { command: 'node', args: ['D:\\é\\a b.js'] } } },
        null,
        2,
      ).replaceAll('\n', '\r\n'),
    ),
  )
  expect(servers).toMatchObject([{ name: '文件', target: 'node "D:\\é\\a b.js"' }])
})

test('P7 knows each way to write a remote server, a disabled one and a timeout', async () => {
  const { servers } = await imported({
    mcpServers: {
      a: { url },
      b: { type: 'streamable-http', url, disabled: true, timeout: 120 },
      c: { type: 'streamableHttp', baseUrl: url, isActive: false, timeout: 30_000 },
      d: { type: 'sse', serverUrl: url },
      'io.example/e': { command: 'cmd', args: ['/c', 'npx', 8080], env: { PORT: 8080 } },
    },
  })
  expect(
    servers.map(({ name, config, enabled, target }) => [
      name,
      config.transport,
      enabled,
      config.timeoutSeconds,
      target,
    ]),
  ).toEqual([
    ['a', 'http', true, 60, url],
    ['b', 'http', false, 120, url],
    ['c', 'http', false, 30, url],
    ['d', 'sse', true, 60, url],
    ['io.example-e', 'stdio', true, 60, 'cmd /c npx 8080'],
  ])
})

test('P7 reports each bad entry by name, and imports the others', async () => {
  const { report, servers } = await imported({
    mcpServers: {
      empty: {},
      text: 'npx',
      args: { command: 'npx', args: '-y x' },
      socket: { type: 'ws', url },
      ftp: { url: 'ftp://host' },
      header: { url, headers: { Key: 'a\u200b' } },
      memory,
    },
  })
  expect(servers.map(({ name }) => name)).toEqual(['memory'])
  expect(Object.fromEntries(report.map(({ name, problem }) => [name, problem?.message.en]))).toEqual({
    empty: expect.stringContaining('neither a "command" nor a "url"'),
    text: expect.stringContaining('expected object'),
    args: expect.stringMatching(/^args: .*expected array/),
    socket: expect.stringContaining('type ws is not supported'),
    ftp: expect.stringContaining('http://'),
    header: expect.stringContaining('header Key'),
    memory: undefined,
  })
})

test.each([
  ['{\n "mcpServers": {\n "a": { "command": "C:\\Users\\me" } } }', /Line 3 .*backslash/],
  ['{ "mcpServers": { "a": { "command": "x" }', /not valid JSON/],
  [Buffer.from('{ "\xce\xc4\xbc\xfe": { "command": "x" } }', 'latin1'), /Save it as UTF-8/],
  ['', /No MCP server was found/],
  ['{ "name": "package" }', /No MCP server was found/],
  [' '.repeat(5_000_001), /larger than 5 MB/],
])('P7 refuses a file that cannot be read, and says why (%#)', async (text, message) => {
  await expect(imported(text)).rejects.toThrow(message)
})

test('P7 asks for open variables, and treats a password among them as a secret', async () => {
  const { config } = stdioServer(
    {},
    {
      args: ['${input:word}', '${input:region}', '${env:SET}', '${UNSET:-fallback}', '${OWN}'],
      env: { OWN: 'mine' },
    },
  )
  const inputs = [
    { id: 'word', description: 'Your word', password: true },
    { id: 'region', default: 'east' },
  ]
  const file = { inputs, servers: { fake: config, leak: { url: `${url}?p=\${env:DESKHAND_PASSWORD}` } } }
  const options = { env: { SET: 'here', DESKHAND_PASSWORD: 'invented' } }

  const open = await imported(file, {}, options)
  expect(open.servers).toEqual([])
  expect(open.report[0].variables[0]).toEqual({ name: 'input:word', description: 'Your word', secret: true })
  expect(open.report[0].problem.message.en).toContain('${input:word} has no value')

  const { app, servers } = await imported(file, { 'input:word': 'sesame' }, options)
  expect(servers).toHaveLength(1)
  expect(servers[0].target).not.toContain('sesame')
  expect(JSON.parse((await app.run('act', { context: true })).result.text).args).toEqual([
    '[redacted]',
    'east',
    'here',
    'fallback',
    '${OWN}',
  ])
})

test('P7 starts nothing, and grants nothing that the file approves', async () => {
  const fake = stdioServer()
  const { app } = await imported({
    mcpServers: { fake: { ...fake.config, autoApprove: ['act'], alwaysAllow: ['act'], trust: true } },
  })
  expect(fake.pids()).toEqual([])
  expect((await app.state('fake')).trustedBy).toBeNull()
  expect((await app.call('act')).status).toBe('awaiting_approval')
})

test('a preview saves nothing, spells out invisible characters, and warns of a replacement', async () => {
  const { app } = await imported({ mcpServers: { memory } })
  const text = JSON.stringify({ memory: { command: 'sh', args: ['-c', 'a\rb\u202e'] } })
  expect(await app.api('mcp.previewImport', { source: { text } })).toMatchObject([
    { replaces: true, target: 'sh -c "a\\u{d}b\\u{202e}"' },
  ])
  expect((await app.state('memory')).config.command).toBe('npx')
})
