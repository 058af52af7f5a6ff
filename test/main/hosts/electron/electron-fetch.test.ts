import { writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { rootCertificates } from 'node:tls'
import { expect, test, vi } from 'vitest'
import { createElectronFetch } from '@main/hosts/electron/electron-fetch'
import { temporaryFolder } from '../../../support/app'
import { listen, startProxy } from '../../../support/loopback'

const system = vi.hoisted(() => ({ resolveProxy: vi.fn(), setProxy: vi.fn() }))
vi.mock('electron', () => ({
  app: { commandLine: { appendSwitch() {} } },
  session: { fromPartition: () => system },
}))

test('E7 a CA file does not cost the system’s proxy, which may differ by address', async () => {
  const caFile = join(temporaryFolder(), 'ca.pem')
  writeFileSync(caFile, rootCertificates[0])
  const port = await listen(createServer((_, response) => response.end()))
  const [office, outside, chosen] = [await startProxy(port), await startProxy(port), await startProxy(port)]
  system.resolveProxy.mockImplementation(
    async (url) => `PROXY ${new URL((url.includes('oa.') ? office : outside).url).host};DIRECT`,
  )
  vi.stubEnv('http_proxy', (await startProxy(port)).url).stubEnv('no_proxy', 'localhost')
  const settings = { proxy: null, caFile }
  const fetch = createElectronFetch()(async () => settings)

  await fetch('http://oa.test/')
  await fetch('http://llm.test/')
  settings.proxy = chosen.url
  await fetch('http://oa.test/again')
  expect([office, outside, chosen].map(({ seen }) => seen.map(({ request }) => request))).toEqual([
    ['GET http://oa.test/'],
    ['GET http://llm.test/'],
    ['GET http://oa.test/again'],
  ])
})
