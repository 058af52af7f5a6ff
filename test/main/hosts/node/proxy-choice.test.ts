import { expect, test } from 'vitest'
import { proxyFor } from '@main/hosts/node/proxy-choice'

const proxy = 'http://proxy.test:3128'

test.each([
  ['https://oa.corp.test', '', proxy],
  ['https://oa.corp.test', '*', undefined],
  ['https://oa.corp.test', 'other.test, CORP.test', undefined],
  ['https://oa.corp.test', '.corp.test', undefined],
  ['https://oa.corp.test', '*.corp.test', undefined],
  ['https://oa.corp.test', 'oa.corp.test:443', undefined],
  ['https://oa.corp.test', 'oa.corp.test:8443', proxy],
  ['https://notcorp.test', 'corp.test', proxy],
  ['https://192.0.2.7', '192.0.2.0/24', undefined],
  ['https://192.0.2.7', '192.0.2.128/25,x/y', proxy],
  ['https://localhost:8080', '', undefined],
  ['https://[::1]', '', undefined],
  ['https://127.0.0.1.corp.test', '', proxy],
])('%s with NO_PROXY=%j goes by %s', (url, NO_PROXY, expected) => {
  expect(proxyFor(new URL(url), null, { https_proxy: 'proxy.test:3128', NO_PROXY })).toBe(expected)
})

test('a proxy of another kind is refused without showing its login', () => {
  const choose = () =>
    proxyFor(new URL('https://oa.test'), null, { HTTPS_PROXY: 'socks5://li:secret@proxy.test' })
  expect(choose).toThrow(/^HTTPS_PROXY is not the address of an http or https proxy(?!.*secret)/)
})
