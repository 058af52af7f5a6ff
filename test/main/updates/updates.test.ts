import { createServer } from 'node:http'
import { expect, test, vi } from 'vitest'
import { updateRoutes } from '@main/updates/updates'
import { listen } from '../../support/loopback'

vi.mock('../../../package.json', () => ({ version: '1.9.0' }))

async function offering(body: string, status = 200) {
  const asked = []
  const server = createServer((request, response) => {
    asked.push(request.url)
    response.writeHead(status).end(body)
  })
  const origin = `http://127.0.0.1:${await listen(server)}`
  return { origin, asked, check: updateRoutes(fetch, `${origin}/deskhand/latest.json`)['update.check'] }
}

test('a newer release is offered, from a file that Notepad saved, and asked for once', async () => {
  const { origin, asked, check } = await offering(
    '\ufeff{\r\n"version": "1.10.0", "url": "setup.exe", "notes": "修复"}',
  )
  const release = { version: '1.10.0', url: `${origin}/deskhand/setup.exe`, notes: '修复' }
  expect([await check(), await check()]).toEqual([release, release])
  expect(asked).toEqual(['/deskhand/latest.json'])
})

test.each(['1.9.0', '1.8.12', '0.99.0'])('%s is not offered to 1.9.0', async (version) => {
  const { check } = await offering(JSON.stringify({ version, url: '/' }))
  expect(await check()).toBeNull()
})

test('with no address, nothing is asked', async () => {
  const unused = vi.fn<typeof fetch>()
  expect(await updateRoutes(unused, undefined)['update.check']()).toBeNull()
  expect(unused).not.toHaveBeenCalled()
})

test.each([
  ['<html>', 200, /JSON/],
  ['{"version": "two", "url": "/"}', 200, /version/],
  ['', 404, /HTTP 404/],
])('%j with status %i is reported with its cause', async (body, status, cause) => {
  await expect((await offering(body, status)).check()).rejects.toThrow(cause)
})

test('a server that is down is reported with the network’s own reason', async () => {
  const server = createServer()
  const address = `http://127.0.0.1:${await listen(server)}/latest.json`
  await new Promise((closed) => server.close(closed))
  await expect(updateRoutes(fetch, address)['update.check']()).rejects.toThrow(/ECONNREFUSED/)
})
