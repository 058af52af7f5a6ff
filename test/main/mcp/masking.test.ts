import { expect, test } from 'vitest'
import { maskConfig } from '@main/mcp/config/masking'
import { secretMask, serverConfigSchema } from '@shared/contract/mcp'

const masked = (config) =>
  JSON.parse(JSON.stringify(maskConfig(serverConfigSchema.parse(config)).config).replaceAll(secretMask, '*'))
const local = (more) => masked({ transport: 'stdio', command: 'npx', ...more })

test.each([
  ['--token abc', '--token *'],
  ['--api-key=abc --port 80', '--api-key=* --port 80'],
  ['-e GITHUB_TOKEN=abc -e GITHUB_TOKEN image', '-e GITHUB_TOKEN=* -e GITHUB_TOKEN image'],
  ['mysql://root:p@ss@db/app', 'mysql://root:*@db/app'],
  ['Server=db;Password=abc;Timeout=5', 'Server=db;Password=*;Timeout=5'],
  ['--config {"apiKey":"abc"}', '--config {"apiKey":"*"}'],
  ['sk-invented-0123456789', '*'],
  ['https://host/0a1b2c3d4e5f6a/sse', 'https://host/*/sse'],
  ['https://host/sse?ak=abc&lang=zh', 'https://host/sse?ak=*&lang=zh'],
])('masks the secret in the arguments %s', (line, shown) => {
  expect(local({ args: line.split(' ') }).args.join(' ')).toBe(shown)
})

test('masks a secret inside one argument', () => {
  expect(local({ args: ['Authorization: Bearer abc', '/bin/serve --password abc -v'] }).args).toEqual([
    'Authorization: Bearer *',
    '/bin/serve --password * -v',
  ])
})

test.each([
  '-y @modelcontextprotocol/server-everything@2026.8.31 stdio',
  '/tmp/0a1b2c3d4e5f6a7b8c/server.js C:\\Users\\a1b2c3d4e5f6a7b8\\x',
  '--key /etc/ssl/key.pem --key=/etc/ssl/key.pem --no-auth serve --auth --verbose',
  'image@sha256:0a1b2c3d4e5f6a7b8c git+https://host/repo@0a1b2c3d4e5f6a7b8c',
  '--token ${env:MY_TOKEN} --token=${env:MY_TOKEN} Authorization:${AUTH} ${API_KEY:-none}',
  'mcp-server-k8s-v2-readonly --max-tokens 100',
])('leaves %s as it is', (line) => {
  expect(local({ args: line.split(' ') }).args.join(' ')).toBe(line)
})

test('tells secret variables and headers from settings', () => {
  const plain = {
    MEMORY_FILE_PATH: '/srv/a.json',
    REGION: 'east',
    USE_AUTH: 'true',
    API_KEY: '${env:KEY}',
    BASE_URL: 'https://host/v1',
  }
  const secret = {
    DB_PASS: 'abc',
    SECRET_KEY_BASE: 'abc',
    TOKEN_GITHUB: 'abc',
    GH_PAT: 'abc',
    DATABASE_URL: 'pg://a:b@db',
    OTHER: 'a1b2c3d4e5f6a7b8',
    PASSWORD: '/abc',
  }
  expect(local({ env: { ...plain, ...secret } }).env).toEqual({
    ...plain,
    ...Object.fromEntries(Object.keys(secret).map((name) => [name, '*'])),
  })
  const headers = { Authorization: 'Bearer ${env:TOKEN}', Cookie: 'a=b', 'X-Tenant': '000000' }
  expect(masked({ transport: 'http', url: 'https://host/mcp', headers }).headers).toEqual({
    ...headers,
    Cookie: '*',
  })
})
