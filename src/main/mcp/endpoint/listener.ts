import type { IncomingMessage, ServerResponse } from 'node:http'
import { problemData } from '@shared/problem'
import { listenOnLoopback, type Loopback } from '@main/loopback'
import { answerHttp } from '../sdk/server'
import type { Offer } from './exposure'

/** Undefined for a token that gives no access. */
type Authenticate = (token: string) => Promise<Offer | undefined>

function refuse(response: ServerResponse, status: number, message: string, headers = {}): void {
  response.writeHead(status, { 'content-type': 'application/json', ...headers })
  response.end(JSON.stringify({ jsonrpc: '2.0', id: null, error: { code: -32000, message } }))
}

/** A web page can reach loopback too, under a name of its own or from its own origin. */
function isLocal({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const ours = ['127.0.0.1', 'localhost'].map((name) => `${name}:${socket.localPort}`)
  return (
    ours.includes(host?.toLowerCase() ?? '') &&
    (origin === undefined || ours.some((name) => origin === `http://${name}`))
  )
}

async function answer(
  request: IncomingMessage,
  response: ServerResponse,
  authenticate: Authenticate,
): Promise<void> {
  if (!isLocal(request)) return refuse(response, 403, 'This Host or Origin is not allowed.')
  if (!/^\/mcp\/?(?:\?|$)/.test(request.url ?? '')) return refuse(response, 404, 'The endpoint is at /mcp.')

  const { authorization = '', 'x-mcp-token': header } = request.headers
  const token = /^Bearer +(\S+)$/i.exec(authorization)?.[1] ?? header
  const offer = typeof token === 'string' ? await authenticate(token) : undefined
  if (!offer) {
    const message =
      'The token is missing or revoked, or the account that issued it is signed out of Deskhand.'
    return refuse(response, 401, message, { 'www-authenticate': 'Bearer realm="Deskhand"' })
  }
  // There are no sessions, and so no stream to open and nothing to delete.
  if (request.method !== 'POST') return refuse(response, 405, 'Use POST.', { allow: 'POST' })
  await answerHttp(offer, request, response)
}

export function listenForCallers(port: number, authenticate: Authenticate): Promise<Loopback> {
  return listenOnLoopback(port, (request, response) => {
    answer(request, response, authenticate).catch((error: unknown) => {
      if (response.headersSent) response.destroy()
      else refuse(response, 500, problemData(error).message.en)
    })
  })
}
