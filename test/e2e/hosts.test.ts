import { createServer } from 'node:http'
import { expect, onTestFinished, test } from 'vitest'
import { listen, startProxy } from '../support/loopback'
import { startModelServer } from '../support/model-server'
import { notice, startBackOffice } from './support/back-office'
import { startDeskhand } from './support/deskhand'
import { openWindow } from './support/window'

// What both windows must do. ELECTRON_BINARY chooses the host.

const signIn = (client, address, publicKey) =>
  client('account.signIn', {
    server: { address, publicKey },
    tenantId: '000000',
    userName: 'admin',
    password: 'admin123',
  })

test('the window works after a reload, with no token in its address', async () => {
  const { page, errors } = await openWindow({ demo: true })
  await page.getByRole('button').first().waitFor()
  await page.reload()
  await page.getByRole('button').first().waitFor()
  expect(page.url()).not.toContain('token')
  expect(await page.getByText('请重新启动').count()).toBe(0)
  expect(errors).toEqual([])
})

test('U3 the page can fetch nothing from another address', async () => {
  const asked = []
  const port = await listen(
    createServer((request, response) => response.end(String(asked.push(request.url)))),
  )
  const { page } = await openWindow()
  await page.waitForLoadState()
  const outcomes = await page.evaluate(async (address) => {
    const image = Object.assign(new Image(), { src: `${address}/image` })
    const attempts = await Promise.allSettled([
      image.decode(),
      fetch(`${address}/fetch`, { mode: 'no-cors' }),
    ])
    return attempts.map(({ status }) => status)
  }, `http://127.0.0.1:${port}`)
  expect([outcomes, asked]).toEqual([['rejected', 'rejected'], []])
})

test('E7 the backend is reached through the proxy setting, and loopback directly', async () => {
  const { url, publicKey } = await startBackOffice()
  const proxy = await startProxy(Number(new URL(url).port))
  const { client } = await openWindow()
  await client('settings.update', { network: { proxy: proxy.url, caFile: null } })
  await signIn(client, 'http://oa.test', publicKey)
  await client('account.findServer', { address: url })

  const requests = proxy.seen.map(({ request }) => request)
  expect(requests).toContain('POST http://oa.test/auth/login')
  expect(requests.join()).not.toContain(url)
})

test('a write whose connection drops is sent once, and its outcome is unknown', async () => {
  const { url, publicKey, notices } = await startBackOffice()
  const { client } = await openWindow()
  await signIn(client, url, publicKey)
  const { id: conversationId } = await client('conversation.create', {})
  await client('turn.call', { conversationId, tool: 'create_notice', arguments: notice, alone: true })
  const [{ id, revision }] = (await client('turn.outcome', { conversationId })).calls

  notices.answer = 'drop'
  const [{ call }] = await client('approval.decide', { verdicts: [{ id, revision, verdict: 'approve' }] })
  expect([call.status, notices.received]).toEqual(['unknown', 1])
})

test('a redirect is not followed with a password', async () => {
  const asked = []
  const elsewhere = await listen(
    createServer((request, response) => response.end(String(asked.push(request.method)))),
  )
  const location = `http://127.0.0.1:${elsewhere}/门户`
  const port = await listen(
    createServer((_, response) => response.writeHead(307, { location: encodeURI(location) }).end()),
  )
  const { client } = await openWindow()
  await expect(signIn(client, `http://127.0.0.1:${port}`, undefined)).rejects.toThrow(String(elsewhere))
  expect(asked).not.toContain('POST')
})

test("a model's reply streams, and Stop ends it", async () => {
  const model = await startModelServer({ text: 'So far', hang: true })
  onTestFinished(model.close)
  const { client } = await openWindow({ env: model.env })
  const { id } = await client('conversation.create', {})
  await client('turn.send', { conversationId: id, text: 'hello' })
  const draft = async () => (await client('conversation.open', { id })).drafts[0]?.text
  await expect.poll(draft, { timeout: 30_000 }).toBe('So far')
  await client('turn.stop', { conversationId: id })
  expect((await client('turn.outcome', { conversationId: id })).turn.status).toBe('stopped')
})

test.runIf(process.platform === 'linux')(
  'where Electron does not start, the browser host takes over and says so',
  async () => {
    // With no PATH there is no browser to open either.
    const { printed, child, finished } = startDeskhand([], { ELECTRON_BINARY: 'no-such-program', PATH: '' })
    const [address] = await printed(/^http.+/)
    expect((await fetch(address)).status).toBe(200)
    child.kill('SIGINT')
    const { code, stderr } = await finished
    expect(stderr).toMatch(/^Electron does not start on this computer, so Deskhand opens in the browser\.\n/)
    expect(code).toBe(0)
  },
)
