import type { RemoteConfig } from '@shared/contract/mcp'
import type { Foundation } from '@main/foundation'
import { signInSecret } from './config/servers'
import { listenForCallback } from './oauth-callback'
import * as problems from './problems'
import type { Grant } from './sdk/oauth'

type Needs = Pick<Foundation, 'secrets' | 'fetch' | 'openLink'>

/** Without the query, which may hold a key and is no part of where a token goes. */
const addressOf = ({ url }: RemoteConfig): string => new URL(url).origin + new URL(url).pathname

/** One server's OAuth sign-in. Only `run` opens the browser, and only the person starts that. */
export class SignIn {
  readonly #secretName: string
  readonly #foundation: Needs
  /** By address, since a connection to the old one may still be closing. */
  readonly #tokens = new Map<string, Promise<string | undefined>>()
  #refreshing?: Promise<void>
  #challenge?: string
  #running?: { stop: AbortController; done: Promise<unknown> }

  constructor(server: string, foundation: Needs) {
    this.#secretName = signInSecret(server)
    this.#foundation = foundation
  }

  accessToken(config: RemoteConfig): Promise<string | undefined> {
    const token =
      this.#tokens.get(config.url) ?? this.#load(config).then((grant) => grant?.tokens?.access_token)
    this.#tokens.set(config.url, token)
    return token
  }

  /** Another process may have signed in. */
  forgetCached(): void {
    this.#tokens.clear()
  }

  get wasChallenged(): boolean {
    return this.#challenge !== undefined
  }

  challenged(header: string): void {
    this.#challenge = header
  }

  /** One at a time: a rotating refresh token is good for a single use. */
  async refresh(config: RemoteConfig, rejected: string): Promise<string> {
    await (this.#refreshing ??= this.#refresh(config, rejected).finally(() => (this.#refreshing = undefined)))
    const token = await this.accessToken(config)
    if (!token) throw problems.signInNeeded()
    return token
  }

  async run(config: RemoteConfig, timeoutMs: number): Promise<void> {
    await this.cancel()
    const stop = new AbortController()
    const timer = setTimeout(() => stop.abort(), timeoutMs)
    const done = this.#authorize(config, stop.signal).finally(() => clearTimeout(timer))
    this.#running = { stop, done }
    await done
  }

  async cancel(): Promise<void> {
    this.#running?.stop.abort()
    await this.#running?.done.catch(() => undefined)
  }

  async reset(): Promise<void> {
    await this.cancel()
    await this.#foundation.secrets.delete(this.#secretName)
    this.forgetCached()
  }

  async #authorize(config: RemoteConfig, signal: AbortSignal): Promise<void> {
    const { authorize } = await import('./sdk/oauth')
    const earlier = await this.#load(config)
    const callback = await listenForCallback(config.oauth?.callbackPort ?? earlier?.port ?? 0, signal)
    try {
      await this.#save(
        config,
        await authorize({
          ...this.#foundation,
          config,
          earlier,
          challenge: this.#challenge ?? '',
          callback,
          signal,
        }),
      )
    } catch (error) {
      // A registration that has lapsed shows only as an error in the browser, so the next try makes a new one.
      if (earlier) await this.#save(config, { ...earlier, port: 0 })
      throw error
    } finally {
      await callback.close()
    }
  }

  async #refresh(config: RemoteConfig, rejected: string): Promise<void> {
    const { refreshGrant } = await import('./sdk/oauth')
    const grant = await this.#load(config)
    if (grant?.tokens?.access_token === rejected) {
      const renewed = await refreshGrant(grant, this.#foundation.fetch)
      if (renewed) await this.#save(config, renewed)
    }
    // Read again even after a refusal, which is what the loser gets when another process refreshed first.
    this.forgetCached()
  }

  async #load(config: RemoteConfig): Promise<Grant | undefined> {
    const json = await this.#foundation.secrets.get(this.#secretName, addressOf(config))
    if (json === undefined) return undefined
    const grant = JSON.parse(json) as Grant
    for (const secret of [
      grant.tokens?.access_token,
      grant.tokens?.refresh_token,
      grant.client?.client_secret,
    ]) {
      if (secret) this.#foundation.secrets.conceal(secret)
    }
    return grant
  }

  async #save(config: RemoteConfig, grant: Grant): Promise<void> {
    await this.#foundation.secrets.set(this.#secretName, addressOf(config), JSON.stringify(grant))
    this.forgetCached()
  }
}
