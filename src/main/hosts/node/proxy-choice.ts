import { BlockList, isIP } from 'node:net'
import { isLoopback } from '@shared/models/address'
import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import type { Environment } from '@main/host'

function inSubnet(address: string, subnet: string, bits: number): boolean {
  if (isIP(address) !== 4 || isIP(subnet) !== 4 || !(bits >= 0 && bits <= 32)) return false
  const list = new BlockList()
  list.addSubnet(subnet, bits)
  return list.check(address)
}

/** An entry of NO_PROXY is `*`, an IPv4 subnet, or a host or domain with an optional port. */
function covers(entry: string, url: URL): boolean {
  if (entry === '*') return true
  const [subnet = '', bits] = entry.split('/')
  if (bits) return inSubnet(url.hostname, subnet, Number(bits))
  const domain = `.${entry.replace(/^\*?\./, '')}`
  const port = url.port || (url.protocol === 'https:' ? '443' : '80')
  return [`.${url.hostname}`, `.${url.hostname}:${port}`].some((host) => host.endsWith(domain))
}

export function noProxyEntries(env: Environment): string[] {
  return (env.no_proxy || env.NO_PROXY || '').toLowerCase().match(/[^\s,]+/g) ?? []
}

/** The proxy setting comes first, then the environment. Undefined means a direct connection. */
export function proxyFor(url: URL, setting: string | null, env: Environment): string | undefined {
  if (isLoopback(url) || noProxyEntries(env).some((entry) => covers(entry, url))) return undefined
  if (setting) return setting

  const variable = url.protocol === 'https:' ? 'HTTPS_PROXY' : 'HTTP_PROXY'
  const value = env[variable.toLowerCase()] || env[variable]
  if (!value) return undefined
  const proxy = value.includes('://') ? value : `http://${value}`
  if (/^https?:/i.test(proxy) && URL.canParse(proxy)) return proxy
  throw new Problem(
    'bad_proxy',
    phrase(
      `${variable} 不是 http 或 https 代理地址。请改成 http://主机:端口 的形式，或取消它。`,
      `${variable} is not the address of an http or https proxy. Write it as http://HOST:PORT, or unset it.`,
    ),
  )
}
