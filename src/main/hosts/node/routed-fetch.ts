import { rootCertificates } from 'node:tls'
import { Agent, errors, fetch, Pool, ProxyAgent, type Dispatcher } from 'undici'
import type { NetworkSettings } from '@shared/contract/settings'
import type { Environment, Fetch } from '@main/host'
import { readCertificates } from './certificates'
import { proxyFor } from './proxy-choice'

const connectLimitMs = 5000

/** A proxy that does not open the tunnel in time has failed to connect: the request itself never left. */
class TunnelPool extends Pool {
  override connect(options: Dispatcher.ConnectOptions): Promise<Dispatcher.ConnectData> {
    return super.connect(options).catch((error: unknown) => {
      throw error instanceof errors.HeadersTimeoutError ? new errors.ConnectTimeoutError() : error
    })
  }
}

/** A fetch for one state of the network settings. */
export async function routedFetch({ proxy, caFile }: NetworkSettings, env: Environment): Promise<Fetch> {
  const ca = caFile ? [...rootCertificates, ...(await readCertificates(caFile))] : undefined
  const connect = { timeout: connectLimitMs, ca }

  // Chosen per origin, so that a redirect takes the right route too.
  function route(origin: string | URL): Dispatcher {
    const uri = proxyFor(new URL(origin), proxy, env)
    if (!uri) return new Pool(origin, { connect })
    return new ProxyAgent({
      uri,
      proxyTls: connect,
      requestTls: connect,
      // Company proxies commonly refuse a tunnel to any port but 443.
      proxyTunnel: false,
      clientFactory: (url, options) => new TunnelPool(url, { ...options, headersTimeout: connectLimitMs }),
    })
  }
  const dispatcher = new Agent({ factory: route })

  // Node's own fetch cannot take a dispatcher from another version of undici, and callers expect Node's classes.
  return async (input, init) => {
    const request = new Request(input, init)
    const response = await fetch(request.url, {
      dispatcher,
      method: request.method,
      headers: [...request.headers],
      body: request.body && (await request.arrayBuffer()),
      redirect: request.redirect,
      signal: init?.signal ?? request.signal,
    })
    const { status, url, redirected } = response
    return Object.defineProperties(
      new Response(response.body as ReadableStream | null, { status, headers: [...response.headers] }),
      { url: { value: url }, redirected: { value: redirected } },
    )
  }
}
