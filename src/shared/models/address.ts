import { phrase } from '../phrase'
import { Problem } from '../problem'
import { isAzure, providerAt, providers } from './providers'

export const apiPaths = { chat: '/chat/completions', responses: '/responses' } as const

const pastedRoute = /\/(chat\/completions|completions|responses|models)$/
const withoutCertificate = /^(localhost|\d+\.\d+\.\d+\.\d+|\[[\da-f:]+\])([:/]|$)/i

export function isLoopback(address: string | URL): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(address).hostname)
}

function parse(typed: string): URL | undefined {
  // NFKC turns the full-width colon and slash of a Chinese keyboard into the plain ones.
  const text = typed.normalize('NFKC').trim()
  const scheme = text.includes('://') ? '' : withoutCertificate.test(text) ? 'http://' : 'https://'
  return URL.canParse(scheme + text) ? new URL(scheme + text) : undefined
}

/** The address under which a server's routes lie, from whatever a person typed or pasted. */
export function baseUrlOf(typed: string): string {
  const url = parse(typed)
  if (url && isAzure(url)) return `${url.origin}/openai/v1`
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search) {
    throw new Problem(
      'bad_model_address',
      phrase(
        '模型地址无效。请填写形如 https://llm.example.com/v1 的地址，不要带用户名、密码或 ? 参数。',
        'The model address is not valid. Enter one like https://llm.example.com/v1, with no user name, password or query.',
      ),
    )
  }
  const path = url.pathname.replace(/\/+$/, '')
  if (path) return url.origin + path.replace(pastedRoute, '')
  return providers[providerAt(url.origin)].baseUrl || `${url.origin}/v1`
}
