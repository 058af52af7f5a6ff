import type { NetworkSettings } from '@shared/contract/settings'
import { isLoopback } from '@shared/models/address'
import type { Environment, Fetch } from '@main/host'

/** Follows the network settings as they change. */
export function createNodeFetch(network: (url: URL) => Promise<NetworkSettings>, env: Environment): Fetch {
  let routes: { caFile: string | null; byProxy: Map<string | null, Fetch> } | undefined
  // Under NODE_USE_ENV_PROXY, Node's own route sends even loopback to that proxy.
  const ownRouteIsDirect = !(env.http_proxy || env.HTTP_PROXY)

  return async (input, init) => {
    const url = new URL(input instanceof Request ? input.url : input)
    // No setting bears on this, so the demo and a local model are spared the loading of undici.
    if (url.protocol === 'http:' && isLoopback(url) && ownRouteIsDirect) return fetch(input, init)

    const settings = await network(url)
    if (routes?.caFile !== settings.caFile) routes = { caFile: settings.caFile, byProxy: new Map() }
    const { byProxy } = routes
    const routed =
      byProxy.get(settings.proxy) ?? (await (await import('./routed-fetch')).routedFetch(settings, env))
    byProxy.set(settings.proxy, routed)
    return routed(input, init)
  }
}
