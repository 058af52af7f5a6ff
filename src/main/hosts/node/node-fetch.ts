import type { NetworkSettings } from '@shared/contract/settings'
import type { Environment, Fetch } from '@main/host'
import { isLoopback } from './proxy-choice'

/** Follows the network settings as they change. */
export function createNodeFetch(network: () => Promise<NetworkSettings>, env: Environment): Fetch {
  let current: { key: string; fetch: Fetch } | undefined

  return async (input, init) => {
    const url = new URL(input instanceof Request ? input.url : input)
    // No setting bears on this, so the demo and a local model are spared the loading of undici.
    if (url.protocol === 'http:' && isLoopback(url)) return fetch(input, init)

    const settings = await network()
    const key = JSON.stringify(settings)
    if (current?.key !== key) {
      const { routedFetch } = await import('./routed-fetch')
      current = { key, fetch: await routedFetch(settings, env) }
    }
    return current.fetch(input, init)
  }
}
