import { isIP } from 'node:net'
import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'

/** Where the stock web server publishes the API. */
export const apiPrefix = '/prod-api'

/** The pages whose address a person is likely to copy from their browser. */
const landingPage = /\/(login|index|index\.html)$/

function withScheme(text: string): string {
  if (text.includes('://')) return text
  const host = text.split(/[:/]/, 1)[0] ?? ''
  return `${host === 'localhost' || isIP(host) ? 'http' : 'https'}://${text}`
}

/** One spelling for an address, however it was typed or pasted. Null if it is not a web address. */
export function tidyAddress(typed: string): string | null {
  const text = withScheme(typed.normalize('NFKC').trim())
  if (!URL.canParse(text)) return null
  const { protocol, origin, pathname, username, password } = new URL(text)
  if (!/^https?:$/.test(protocol) || username || password) return null
  return origin + pathname.replace(/\/+$/, '').replace(landingPage, '')
}

export function parseAddress(typed: string): string {
  const address = tidyAddress(typed)
  if (address) return address
  throw new Problem(
    'bad_address',
    phrase(
      '后台地址无效。请填写不含账号密码的 http 或 https 地址，例如 https://oa.example.com/prod-api。',
      'The backend’s address is not valid. Enter an http or https address with no name or password in it, such as https://oa.example.com/prod-api.',
    ),
  )
}

export function webAddressOf(address: string): string | null {
  return address.endsWith(apiPrefix) ? address.slice(0, -apiPrefix.length) : null
}

/** The same for a back office's web address and for the API under it. */
export function siteOf(typed: string): string {
  const address = tidyAddress(typed) ?? typed
  return webAddressOf(address) ?? address
}
