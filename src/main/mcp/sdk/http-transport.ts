import { SSEClientTransport } from '@modelcontextprotocol/sdk/client/sse.js'
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import type { FetchLike, Transport } from '@modelcontextprotocol/sdk/shared/transport.js'
import type { RemoteConfig } from '@shared/contract/mcp'
import type { Problem } from '@shared/problem'
import { networkFailure } from '@main/backend/network-failure'
import { rootCause } from '@main/root-cause'
import * as problems from '../problems'
import { maxMessageBytes, maxMessageMebibytes, type SessionOptions } from '../session'

/** Counts the bytes of a body, or of each event in a stream of them. */
function limited(response: Response, onOverflow: () => void): Response {
  const declared = response.headers.has('content-encoding') ? null : response.headers.get('content-length')
  if (!response.body || (declared !== null && Number(declared) <= maxMessageBytes)) return response
  const isStream = response.headers.get('content-type')?.includes('text/event-stream')
  const reader = response.body.getReader()
  let bytes = 0
  const body = new ReadableStream<Uint8Array>({
    async pull(controller) {
      const { value } = await reader.read()
      if (!value) return controller.close()
      const chunk = Buffer.from(value.buffer, value.byteOffset, value.length)
      bytes = isStream && (chunk.includes('\n\n') || chunk.includes('\n\r\n')) ? 0 : bytes + chunk.length
      if (bytes > maxMessageBytes) onOverflow()
      controller.enqueue(value)
    },
    cancel: (reason) => reader.cancel(reason),
  })
  return new Response(body, response)
}

/** `fetch` refuses an address with a password in it, so that travels as the header that it stands for. */
function splitCredentials({ url: address, headers }: RemoteConfig): { url: URL; headers: Headers } {
  const url = new URL(address)
  const all = new Headers(headers)
  if ((url.username || url.password) && !all.has('authorization')) {
    const pair = `${decodeURIComponent(url.username)}:${decodeURIComponent(url.password)}`
    all.set('authorization', `Basic ${Buffer.from(pair).toString('base64')}`)
  }
  url.username = url.password = ''
  return { url, headers: all }
}

/**
 * Sign-in is handled here and not by the SDK's transports, which refresh a token once per waiting request,
 * and send the server's own headers to its authorisation server.
 */
export function httpTransport(
  kind: RemoteConfig['transport'],
  config: RemoteConfig,
  { fetch, signIn }: Pick<SessionOptions, 'fetch' | 'signIn'>,
  onBroken: (reason: Problem) => void,
): Transport {
  const { url, headers } = splitCredentials(config)

  async function send(
    address: string | URL,
    init: RequestInit | undefined,
    token?: string,
  ): Promise<Response> {
    const signed = new Headers(init?.headers)
    if (token) signed.set('authorization', `Bearer ${token}`)
    try {
      return await fetch(address, token ? { ...init, headers: signed } : init)
    } catch (error) {
      const cause = rootCause(error)
      throw networkFailure(error, url.origin).mayHaveArrived
        ? problems.brokeOff(cause)
        : problems.unreachable(cause)
    }
  }

  const signedFetch: FetchLike = async (address, init) => {
    const token = await signIn.accessToken(config)
    let response = await send(address, init, token)
    if (response.status === 401 && token) {
      await response.body?.cancel()
      response = await send(address, init, await signIn.refresh(config, token))
    }
    const challenge = response.headers.get('www-authenticate') ?? ''
    if (response.status === 401 || (response.status === 403 && challenge.includes('insufficient_scope'))) {
      await response.body?.cancel()
      signIn.challenged(challenge)
      throw problems.signInNeeded()
    }
    return limited(response, () => onBroken(problems.tooLarge(maxMessageMebibytes)))
  }

  const requestInit = { headers }
  if (kind === 'http') return new StreamableHTTPClientTransport(url, { fetch: signedFetch, requestInit })
  // The event stream keeps only the text of an error, so the problem itself is reported first.
  const streamFetch: FetchLike = (address, init) =>
    signedFetch(address, init).catch((problem: Problem) => {
      onBroken(problem)
      throw problem
    })
  return new SSEClientTransport(url, {
    fetch: signedFetch,
    requestInit,
    eventSourceInit: { fetch: streamFetch },
  })
}
