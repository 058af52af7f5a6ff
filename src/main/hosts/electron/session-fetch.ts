import { Readable } from 'node:stream'
import { net, type IncomingMessage, type Session } from 'electron'

const bodilessStatuses = new Set([204, 205, 304])

function toResponse(
  status: number,
  headers: IncomingMessage['headers'],
  body: ReadableStream | null,
): Response {
  // Chromium decodes header values as UTF-8, and `Headers` takes bytes.
  const asBytes = (value: string): string => Buffer.from(value).toString('latin1')
  const pairs = Object.entries(headers).flatMap(([name, values]) =>
    [values].flat().map((value): [string, string] => [name, asBytes(value)]),
  )
  return new Response(bodilessStatuses.has(status) ? null : body, { status, headers: pairs })
}

/**
 * `fetch` over Chromium's network stack, without cookies or cache. Electron's own `net.fetch` cannot hand
 * back a redirect, and fails in another shape than Node's.
 */
export async function sessionFetch(
  session: Session,
  request: Request,
  signal: AbortSignal,
): Promise<Response> {
  const body = request.body ? Buffer.from(await request.arrayBuffer()) : undefined
  signal.throwIfAborted()

  return new Promise((resolve, reject) => {
    let { url } = request
    let incoming: Readable | undefined
    const outgoing = net.request({
      session,
      url,
      method: request.method,
      redirect: 'manual',
      credentials: 'omit',
    })

    const abort = (): void => {
      incoming?.destroy(signal.reason)
      outgoing.abort()
      fail(signal.reason)
    }
    const release = (): void => signal.removeEventListener('abort', abort)
    const fail = (reason: unknown): void => {
      release()
      reject(reason)
    }
    const answer = (...parts: Parameters<typeof toResponse>): void => {
      try {
        resolve(Object.defineProperty(toResponse(...parts), 'url', { value: url }))
      } catch (cause) {
        fail(new TypeError('fetch failed', { cause }))
      }
    }
    signal.addEventListener('abort', abort)

    outgoing.on('error', (cause) => fail(new TypeError('fetch failed', { cause })))
    outgoing.on('redirect', (status, _, location, headers) => {
      if (request.redirect === 'manual') answer(status, headers, null)
      // Left unfollowed, the request ends in an error.
      if (request.redirect !== 'follow') return
      url = location
      outgoing.followRedirect()
    })
    outgoing.on('response', (message) => {
      incoming = (message as unknown as Readable).once('close', release)
      // Also when the reader cancels, which must end a model's stream.
      incoming.once('close', () => outgoing.abort())
      answer(message.statusCode, message.headers, Readable.toWeb(incoming) as ReadableStream)
    })

    for (const [name, value] of request.headers) outgoing.setHeader(name, value)
    outgoing.end(body)
  })
}
