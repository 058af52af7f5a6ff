import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { temporaryFolder } from '../../support/app'
import { appWith, listen, referenceServer } from './support/servers'

const local = (name, args = [], env = {}) => ({
  transport: 'stdio',
  command: process.execPath,
  args: [referenceServer(name), ...args],
  env,
})

/** The address alone is configured, so the transport has to be found out. */
async function remoteEverything(transport, path) {
  const { origin, close } = await listen(() => {})
  await close()
  const onLoopback = join(import.meta.dirname, 'support/on-loopback.cjs')
  const child = spawn(process.execPath, ['--require', onLoopback, referenceServer('everything'), transport], {
    env: { PORT: new URL(origin).port },
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  onTestFinished(() => void child.kill('SIGKILL'))
  let said = ''
  while (!/port \d+/.test(said)) said += await once(child.stderr, 'data')
  return { transport: 'http', url: origin + path }
}

test.each([
  ['stdio', () => local('everything')],
  ['Streamable HTTP', () => remoteEverything('streamableHttp', '/mcp')],
  ['SSE', () => remoteEverything('sse', '/sse')],
])('everything over %s: tools, progress, resources and prompts', async (_, configure) => {
  const app = await appWith({ everything: await configure() })
  const name = 'everything'
  expect((await app.run('get-sum', { a: 2, b: 40 })).result.text).toContain('42')
  expect((await app.run('get-tiny-image')).result.blocks).toContainEqual(
    expect.objectContaining({ kind: 'media', mimeType: 'image/png' }),
  )
  expect((await app.run('trigger-long-running-operation', { duration: 0.4, steps: 2 })).status).toBe('done')
  expect(app.events).toContainEqual(
    expect.objectContaining({ type: 'progress', note: { zh: '50%', en: '50%' } }),
  )
  expect((await app.run('trigger-elicitation-request')).result.text).toContain('nobody could answer')

  const template = (await app.api('mcp.resources', { name })).find(({ uri }) => uri.includes('text/{'))
  const [attachment] = await app.api('mcp.readResource', {
    name,
    uri: template.uri,
    values: { [template.variables[0]]: '7' },
  })
  expect(attachment).toMatchObject({ kind: 'text', text: expect.stringContaining('Resource 7') })

  expect(await app.api('mcp.prompts', {})).toContainEqual(
    expect.objectContaining({ server: name, name: 'args-prompt' }),
  )
  expect(
    (await app.api('mcp.getPrompt', { name, prompt: 'args-prompt', values: { city: '杭州' } })).text,
  ).toContain('杭州')
})

test('filesystem writes inside its folder, and its refusal outside is a failed call', async () => {
  const folder = realpathSync(temporaryFolder())
  const app = await appWith({ files: local('filesystem', [folder]) })
  await app.run('write_file', { path: join(folder, '纪要.txt'), content: '周五' })
  expect(readFileSync(join(folder, '纪要.txt'), 'utf8')).toBe('周五')
  expect(await app.run('list_directory', { path: temporaryFolder() })).toMatchObject({
    status: 'failed',
    problem: { code: 'tool_failed' },
  })
})

test('memory is used by a model, once the person has approved', async () => {
  const file = join(temporaryFolder(), 'memory.jsonl')
  const app = await appWith({ memory: local('memory', [], { MEMORY_FILE_PATH: file }) })
  app.model.queue({
    calls: [['create_entities', { entities: [{ name: 'Mei', entityType: 'person', observations: [] }] }]],
  })
  const { pending } = await app.ask('Remember Mei', { resources: ['mcp:memory'] })
  expect((await app.approve(pending)).status).toBe('done')
  expect(readFileSync(file, 'utf8')).toContain('Mei')
})
