import { app, session, type Session } from 'electron'
import type { Host } from '@main/host'
import { createNodeFetch } from '../node/node-fetch'
import { noProxyEntries } from '../node/proxy-choice'
import { sessionFetch } from './session-fetch'

/** The first of the system's choices for an address, which come as in a PAC file: `PROXY host:port;DIRECT`. */
async function systemProxy(system: Session, url: URL): Promise<string | null> {
  const [, kind, host] = /^(PROXY|HTTPS) ([^;]+)/.exec(await system.resolveProxy(url.href)) ?? []
  return host ? `${kind === 'HTTPS' ? 'https' : 'http'}://${host}` : null
}

/**
 * Chromium's network stack, which knows the system's proxy and certificates, and keeps loopback off the
 * proxy. Must be called before the app is ready.
 *
 * Chromium sends a request again, even a write, if a reused connection drops before the answer. So each
 * request gets a connection of its own, unless `connection: keep-alive` marks it as safe to repeat.
 */
export function createElectronFetch(): Host['createFetch'] {
  // HTTP/2 reuses connections whatever a request asks.
  app.commandLine.appendSwitch('disable-http2')

  return (network) => {
    const singleUse = session.fromPartition('single-use', { cache: false })
    const reusing = session.fromPartition('reusing', { cache: false })
    const nodeFetch = createNodeFetch(async (url) => {
      const { proxy, caFile } = await network()
      return { caFile, proxy: proxy ?? (await systemProxy(reusing, url)) }
    }, process.env)
    let applied: { proxy: string | null; done?: Promise<unknown> } = { proxy: null }

    async function applyProxy(proxy: string | null): Promise<void> {
      if (proxy !== applied.proxy) {
        const proxyBypassRules = noProxyEntries(process.env).join(',')
        const config = proxy
          ? { proxyRules: new URL(proxy).origin, proxyBypassRules }
          : { mode: 'system' as const }
        applied = { proxy, done: Promise.all([singleUse, reusing].map((one) => one.setProxy(config))) }
      }
      await applied.done
    }

    return async (input, init) => {
      const { proxy, caFile } = await network()
      await applyProxy(proxy)
      // Chromium trusts only the system's store, and takes no file.
      if (caFile) return nodeFetch(input, init)

      const request = new Request(input, init)
      const mayRepeat = request.headers.get('connection') === 'keep-alive'
      if (!mayRepeat) request.headers.set('connection', 'close')
      return sessionFetch(mayRepeat ? reusing : singleUse, request, init?.signal ?? request.signal)
    }
  }
}
