import type { NetworkSettings } from '@shared/contract/settings'
import type { Environment } from '@main/host'

/** The proxy and CA file of the settings, in the variables that other programs read them from. */
export function withNetworkSettings(env: Environment, { proxy, caFile }: NetworkSettings): Environment {
  const bypass = [env.no_proxy ?? env.NO_PROXY, 'localhost,127.0.0.1,::1'].filter(Boolean).join(',')
  const proxied = { HTTP_PROXY: proxy, HTTPS_PROXY: proxy, NO_PROXY: bypass }
  // Programs differ in which case they read.
  const bothCases = Object.entries(proxied).flatMap(([name, value]) => [
    [name, value],
    [name.toLowerCase(), value],
  ])
  return {
    ...env,
    // Node's `fetch` reads them only when told to.
    ...(proxy && { ...Object.fromEntries(bothCases), NODE_USE_ENV_PROXY: '1' }),
    ...(caFile && { NODE_EXTRA_CA_CERTS: caFile }),
  }
}
