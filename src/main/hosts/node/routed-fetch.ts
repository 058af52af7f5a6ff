import { createSecureContext, getCACertificates } from 'node:tls'
import { Agent, errors, Pool, ProxyAgent, type Dispatcher } from 'undici'
import type { NetworkSettings } from '@shared/contract/settings'
import type { Environment, Fetch } from '@main/host'
import { readCertificates } from './certificates'
import { proxyFor } from './proxy-choice'

const connectLimitMs = 5000
/** Each caller keeps its own time. undici would end a slow model's or tool's answer after five minutes. */
const patient = { headersTimeout: 0, bodyTimeout: 0 }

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
  const own = caFile ? await readCertificates(caFile) : []
  const ca = [...new Set([...getCACertificates('default'), ...getCACertificates('system'), ...own])]
  const connect = { timeout: connectLimitMs, secureContext: createSecureContext({ ca }) }

  // Chosen per origin, so that a redirect takes the right route too.
  function route(origin: string | URL): Dispatcher {
    const uri = proxyFor(new URL(origin), proxy, env)
    if (!uri) return new Pool(origin, { ...patient, connect })
    return new ProxyAgent({
      ...patient,
      uri,
      proxyTls: connect,
      requestTls: connect,
      clientFactory: (url, options) => new TunnelPool(url, { ...options, headersTimeout: connectLimitMs }),
    })
  }
  const dispatcher = new Agent({ factory: route })
  return (input, init) => fetch(input, { ...init, dispatcher } as RequestInit)
}
