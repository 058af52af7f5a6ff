import {
  auth,
  extractWWWAuthenticateParams,
  refreshAuthorization,
  type OAuthClientProvider,
  type OAuthDiscoveryState,
} from '@modelcontextprotocol/sdk/client/auth.js'
import {
  OAuthError,
  ServerError,
  TemporarilyUnavailableError,
} from '@modelcontextprotocol/sdk/server/auth/errors.js'
import type { OAuthClientInformationMixed, OAuthTokens } from '@modelcontextprotocol/sdk/shared/auth.js'
import type { RemoteConfig } from '@shared/contract/mcp'
import type { Fetch } from '@main/host'
import { rootCause } from '@main/root-cause'
import type { Callback } from '../oauth-callback'
import * as problems from '../problems'
import { implementation } from './implementation'

/** All that a sign-in leaves behind. */
export interface Grant {
  readonly port: number
  readonly scope?: string
  readonly client?: OAuthClientInformationMixed
  readonly discovery?: OAuthDiscoveryState
  readonly tokens?: OAuthTokens
}

const requestTimeoutMs = 30_000

const impatient =
  (fetch: Fetch, ...stops: AbortSignal[]): Fetch =>
  (address, init) =>
    fetch(address, { ...init, signal: AbortSignal.any([...stops, AbortSignal.timeout(requestTimeoutMs)]) })

/** Null if the authorisation server says no. A failure to reach it is thrown, since the tokens may still be good. */
export async function refreshGrant(grant: Grant, fetch: Fetch): Promise<Grant | null> {
  const { client, discovery, tokens } = grant
  if (!client || !discovery || !tokens?.refresh_token) return null
  try {
    const renewed = await refreshAuthorization(discovery.authorizationServerUrl, {
      metadata: discovery.authorizationServerMetadata,
      clientInformation: client,
      refreshToken: tokens.refresh_token,
      resource: discovery.resourceMetadata?.resource,
      fetchFn: impatient(fetch),
    })
    return { ...grant, tokens: renewed }
  } catch (error) {
    const passing = error instanceof ServerError || error instanceof TemporarilyUnavailableError
    if (error instanceof OAuthError && !passing) return null
    throw problems.unreachable(rootCause(error))
  }
}

function reusableClient(config: RemoteConfig, earlier: Grant | undefined, port: number): Grant['client'] {
  if (config.oauth) return { client_id: config.oauth.clientId, client_secret: config.oauth.clientSecret }
  const expiry = earlier?.client?.client_secret_expires_at || Infinity
  // A registration names its callback's port.
  return earlier?.port === port && expiry * 1000 > Date.now() ? earlier.client : undefined
}

interface Authorization {
  readonly config: RemoteConfig
  readonly earlier: Grant | undefined
  /** The `WWW-Authenticate` header of the server's last refusal. */
  readonly challenge: string
  readonly callback: Callback
  readonly signal: AbortSignal
  readonly fetch: Fetch
  readonly openLink: (url: string) => Promise<void>
}

/** The authorisation code flow, through the person's browser. */
export async function authorize({
  config,
  earlier,
  challenge,
  callback,
  signal,
  fetch,
  openLink,
}: Authorization): Promise<Grant> {
  const asked = extractWWWAuthenticateParams(
    new Response(null, { headers: { 'www-authenticate': challenge } }),
  )
  // A demand for one more scope must not cost those already granted.
  const scope =
    asked.scope && [...new Set(`${earlier?.scope ?? ''} ${asked.scope}`.trim().split(' '))].join(' ')
  let grant: Grant = { port: callback.port, client: reusableClient(config, earlier, callback.port) }
  let verifier = ''
  const keep = (part: Partial<Grant>): void => void (grant = { ...grant, ...part })

  const provider: OAuthClientProvider = {
    redirectUrl: callback.url,
    clientMetadata: {
      client_name: implementation.name,
      redirect_uris: [callback.url],
      grant_types: ['authorization_code', 'refresh_token'],
      response_types: ['code'],
    },
    state: () => callback.state,
    clientInformation: () => grant.client,
    saveClientInformation: (client) => keep({ client }),
    discoveryState: () => grant.discovery,
    saveDiscoveryState: (discovery) => keep({ discovery }),
    tokens: () => undefined,
    saveTokens: (tokens) => keep({ tokens }),
    codeVerifier: () => verifier,
    saveCodeVerifier: (value) => void (verifier = value),
    redirectToAuthorization: (url) => {
      keep({ scope: url.searchParams.get('scope') ?? undefined })
      return openLink(url.href)
    },
  }
  // The query of a server's address may hold a key, which is not for the authorisation server.
  const { origin, pathname } = new URL(config.url)
  const options = {
    serverUrl: origin + pathname,
    scope,
    resourceMetadataUrl: asked.resourceMetadataUrl,
    fetchFn: impatient(fetch, signal),
  }
  try {
    await auth(provider, options)
    await auth(provider, { ...options, authorizationCode: await callback.code() })
    return grant
  } catch (error) {
    throw problems.signInFailed(rootCause(error) || String(error))
  }
}
