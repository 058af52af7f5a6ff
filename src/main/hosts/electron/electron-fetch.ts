import { app, session } from 'electron'
import type { Host } from '@main/host'
import { createNodeFetch } from '../node/node-fetch'
import { noProxyEntries } from '../node/proxy-choice'
import { sessionFetch } from './session-fetch'

/**
 * Chromium's network stack, which knows the system's proxy and certificates, and keeps loopback off the
 * proxy. Must be called before the app is ready.
 */
export function createElectronFetch(): Host['createFetch'] {
  // HTTP/2 reuses connections whatever a request asks; `sessionFetch` says why it must not.
  app.commandLine.appendSwitch('disable-http2')

  return (network) => {
    const outbound = session.fromPartition('outbound', { cache: false })
    const nodeFetch = createNodeFetch(network, process.env)
    let applied = { proxy: null as string | null, done: Promise.resolve() }

    function applyProxy(proxy: string | null): Promise<void> {
      if (proxy !== applied.proxy) {
        const proxyBypassRules = noProxyEntries(process.env).join(',')
        const config = proxy
          ? { proxyRules: new URL(proxy).origin, proxyBypassRules }
          : { mode: 'system' as const }
        applied = { proxy, done: outbound.setProxy(config) }
      }
      return applied.done
    }

    return async (input, init) => {
      const { proxy, caFile } = await network()
      // Chromium trusts only the system's store, and takes no file.
      if (caFile) return nodeFetch(input, init)
      await applyProxy(proxy)
      return sessionFetch(outbound, input, init)
    }
  }
}
