import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import type { Fetch } from '../host'
import type { Query, Write } from './backend'
import { encryptBody, whereTheKeyIs } from './encryption'
import { unknownOutcome, parseEnvelope, signInRequired, type Envelope } from './envelope'
import { networkFailure, strangeAnswer, type Failure } from './network-failure'

export interface Bearer {
  readonly token: string
  readonly clientId: string
}

export interface ApiRequest extends Partial<Pick<Write, 'method' | 'query' | 'body'>> {
  readonly address: string
  readonly path: string
  readonly bearer?: Bearer
  /** The key to encrypt the body with. */
  readonly publicKey?: string | null
  /** It changes something, so a lost answer is an unknown outcome. */
  readonly changes?: boolean
  readonly timeoutMs?: number
  readonly signal?: AbortSignal
}

const defaultTimeoutMs = 30_000

export function headersFor(bearer?: Bearer): Headers {
  // Messages are asked for in one language, so that the few that matter can be recognised.
  const headers = new Headers({ 'content-language': 'zh_CN', 'user-agent': 'Deskhand' })
  if (bearer) {
    headers.set('authorization', `Bearer ${bearer.token}`)
    headers.set('clientid', bearer.clientId)
  }
  return headers
}

function urlOf(address: string, path: string, query: Query = {}): URL {
  const url = new URL(address + path)
  // A value such as `..` would otherwise carry the token to another endpoint.
  if (url.href !== address + path || /[?#]/.test(path)) {
    throw new Problem(
      'bad_arguments',
      phrase(
        `${path} 不是有效的接口路径，请检查参数。`,
        `${path} is not a path of the API. Check the arguments.`,
      ),
    )
  }
  for (const [name, value] of Object.entries(query)) {
    if (value != null) url.searchParams.set(name, String(value))
  }
  return url
}

function contentOf({ bearer, body, publicKey }: ApiRequest): Pick<RequestInit, 'headers' | 'body'> {
  const headers = headersFor(bearer)
  if (body === undefined) return { headers }
  headers.set('content-type', 'application/json')
  if (!publicKey) return { headers, body: JSON.stringify(body) }
  const encrypted = encryptBody(JSON.stringify(body), publicKey)
  headers.set('encrypt-key', encrypted.sealedKey)
  return { headers, body: encrypted.body }
}

/** A body that cannot be decrypted fails in a filter, so the answer is the container's own error record. */
function isDecryptionFailure(response: Response, body: string): boolean {
  return response.status === 500 && body.includes('"timestamp"')
}

function problemOf({ changes }: ApiRequest, { message, mayHaveArrived }: Failure): Problem {
  return changes && mayHaveArrived ? unknownOutcome(message) : new Problem('unreachable', message)
}

/** Sends one request, once, and follows no redirect. */
export async function send(fetch: Fetch, request: ApiRequest): Promise<{ response: Response; body: string }> {
  const { address, signal, timeoutMs = defaultTimeoutMs } = request
  const url = urlOf(address, request.path, request.query)
  const content = contentOf(request)
  const timeout = AbortSignal.timeout(timeoutMs)
  try {
    const response = await fetch(url.href, {
      ...content,
      method: request.method ?? 'GET',
      redirect: 'manual',
      signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
    })
    return { response, body: await response.text() }
  } catch (error) {
    signal?.throwIfAborted()
    if (error instanceof Problem) throw error
    throw problemOf(request, networkFailure(timeout.aborted ? timeout.reason : error, address))
  }
}

/** Resolves to whatever the API said, and throws if it was not the API that answered. */
export async function exchange(fetch: Fetch, request: ApiRequest): Promise<Envelope> {
  const { response, body } = await send(fetch, request)
  const fromGateway = response.status === 502 || response.status === 504
  const envelope = fromGateway ? null : parseEnvelope(body)
  if (envelope) return envelope
  if (request.bearer && response.status === 401) throw signInRequired()
  if (request.publicKey && isDecryptionFailure(response, body)) {
    throw new Problem(
      'wrong_key',
      phrase(
        `后台无法解密请求：加密公钥不对。${whereTheKeyIs.zh}`,
        `The backend could not decrypt the request: the encryption key is wrong. ${whereTheKeyIs.en}`,
      ),
    )
  }
  throw problemOf(request, strangeAnswer(response, request.address))
}
