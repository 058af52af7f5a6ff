import { expect, test, vi } from 'vitest'
import { startApp } from '../../support/app'
import { startWithBackend } from '../../support/company'
import { appWith, listen, stdioServer, tool } from '../mcp/support/servers'

const run = (app) => app.api('doctor.run', { language: 'en' })
const statuses = ({ checks }) => Object.fromEntries(checks.map(({ id, status }) => [id, status]))

test('a sound set-up passes each check', async () => {
  const proxy = await listen(() => undefined)
  const { app } = await startWithBackend({ env: { HTTPS_PROXY: proxy.origin } })
  await app.api('mcp.save', { name: 'notes', config: stdioServer({ tools: [tool('read')] }).config })
  app.model.queue({ calls: [['confirm_connection', { word: 'ready' }]] })
  const found = await run(app)
  expect(statuses(found)).toEqual({
    database: 'ok',
    keychain: 'warning',
    proxy: 'ok',
    backend: 'ok',
    model: 'ok',
    'mcp:notes': 'ok',
  })
  expect(found.ok).toBe(true)
})

test('what is not set up is no failure', async () => {
  const found = await run(await startApp({ demo: false, model: null }))
  expect(statuses(found)).toMatchObject({ proxy: 'skipped', backend: 'skipped', model: 'warning' })
  expect(found.ok).toBe(true)
})

test('a server that is still starting is reported, and not started again', async () => {
  const slow = stdioServer({ mute: true })
  const app = await appWith({ slow }, { model: null, timings: { patienceMs: 0 } })
  await app.tools(['mcp:slow'])
  await vi.waitFor(() => expect(slow.pids()).toHaveLength(1), 10_000)
  expect((await run(app)).checks.at(-1)).toMatchObject({
    status: 'warning',
    detail: { en: 'Starting' },
  })
  expect([slow.pids().length, (await app.state('slow')).state]).toEqual([1, 'starting'])
})

test('each failure is named, and the report holds no secret and no message', async () => {
  const proxy = await listen(() => undefined)
  await proxy.close()
  const { app, server } = await startWithBackend({
    env: { HTTPS_PROXY: proxy.origin.replace('//', '//me:invented-proxy-password@') },
  })
  const key = app.model.env.OPENAI_API_KEY
  app.model.otherwise = { status: 401, body: { error: { message: `Wrong key ${key}` } } }
  await app.ask('我的工资是多少')
  const args = ['-e', 'console.error(process.env.API_TOKEN); process.exit(1)']
  await app.api('mcp.save', {
    name: 'notes',
    config: {
      transport: 'stdio',
      command: process.execPath,
      args,
      env: { API_TOKEN: 'invented-server-token' },
    },
  })
  await server.close()

  const found = await run(app)
  expect(statuses(found)).toMatchObject({
    proxy: 'failed',
    backend: 'failed',
    model: 'failed',
    'mcp:notes': 'failed',
  })
  expect(found.report).toMatch(/ECONNREFUSED[^]*"where":"turn"/)
  expect(JSON.stringify(found)).not.toMatch(
    new RegExp(`${key}|invented-proxy-password|invented-server-token|工资`),
  )
})
