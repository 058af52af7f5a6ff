import { randomUUID } from 'node:crypto'
import type { McpServer, ServerConfig } from '@shared/contract/mcp'
import { targetOf } from '@shared/mcp-target'
import type { Foundation } from '@main/foundation'
import { covers } from '@main/policy/policy'
import { deleteServer, findServer, listServers, putServer, type StoredServer } from '@main/store/mcp-servers'
import * as problems from '../problems'
import { hasMask, maskConfig, unmaskConfig } from './masking'
import { resolveVariables, variablePattern } from './variables'

interface Saved {
  readonly config: ServerConfig
  readonly secrets: readonly string[]
}

export interface NewServer {
  readonly name: string
  readonly config: ServerConfig
  readonly enabled?: boolean
  /** Values that the person typed in as passwords. */
  readonly secrets?: readonly string[]
}

const configSecret = (name: string): string => `mcp-config:${name}`
export const signInSecret = (name: string): string => `mcp-sign-in:${name}`

function isListed(list: readonly string[] | undefined, config: ServerConfig): boolean {
  const target = targetOf(config)
  return covers(list, config.transport !== 'stdio' && URL.canParse(target) ? new URL(target) : target)
}

function checkAddress(config: ServerConfig): void {
  if (config.transport === 'stdio') return
  const usable = URL.canParse(config.url) && /^https?:$/.test(new URL(config.url).protocol)
  if (!usable && !config.url.match(variablePattern)) throw problems.badAddress()
  const broken = Object.entries(config.headers).find(([, value]) => /[^\t\x20-\x7e\xa1-\xff•]/.test(value))
  if (broken) throw problems.badHeader(broken[0])
}

/** The stored servers. SQLite has each configuration with its secrets masked, and `Secrets` has it whole. */
export class Servers {
  readonly #foundation: Pick<Foundation, 'db' | 'secrets' | 'policy' | 'host'>

  constructor(foundation: Pick<Foundation, 'db' | 'secrets' | 'policy' | 'host'>) {
    this.#foundation = foundation
  }

  list(): Promise<StoredServer[]> {
    return listServers(this.#foundation.db)
  }

  async usable(): Promise<StoredServer[]> {
    return (await this.list()).filter((server) => !this.obstacle(server))
  }

  find(name: string): Promise<StoredServer | undefined> {
    return findServer(this.#foundation.db, name)
  }

  async get(name: string): Promise<StoredServer> {
    const server = await this.find(name)
    if (!server) throw problems.unknownServer(name)
    return server
  }

  /** Why it may not start, if it may not. */
  obstacle({ name, config, enabled }: StoredServer): Error | null {
    if (!isListed(this.#foundation.policy.allowedMcpServers, config)) return problems.forbidden(name)
    return enabled ? null : problems.disabled(name)
  }

  trustedBy({ config, trusted }: StoredServer): McpServer['trustedBy'] {
    if (isListed(this.#foundation.policy.trustedMcpServers, config)) return 'policy'
    return trusted ? 'person' : null
  }

  /** Refuses a server that could never start, and otherwise tells how it would be stored. */
  async check({ name, config, secrets: known }: NewServer): Promise<Saved & { volatile: boolean }> {
    checkAddress(config)
    const hasSettings = Object.keys(config.transport === 'stdio' ? config.env : config.headers).length > 0
    const needsKeychain = hasSettings || hasMask(maskConfig(config, { known }).config)
    const keychain = needsKeychain && (await this.#foundation.secrets.storage()) === 'keychain'
    // With no keychain, a plain setting such as a path is stored as it is, so that it is there next time.
    const masked = maskConfig(config, { everySetting: keychain, known })
    if (!isListed(this.#foundation.policy.allowedMcpServers, masked.config)) throw problems.forbidden(name)
    return { ...masked, volatile: !keychain && hasMask(masked.config) }
  }

  async save(server: NewServer): Promise<void> {
    const { db, secrets } = this.#foundation
    const { name } = server
    const before = await this.find(name)
    const whole = await this.#withSavedSecrets(server, before)
    const { config, secrets: found } = await this.check(whole)
    const kept = before && targetOf(before.config) === targetOf(config) ? before : undefined

    if (hasMask(config)) {
      const saved: Saved = { config: whole.config, secrets: found }
      await secrets.set(configSecret(name), targetOf(config), JSON.stringify(saved))
    } else if (before && hasMask(before.config)) await secrets.delete(configSecret(name))
    await putServer(db, {
      name,
      config,
      revision: randomUUID(),
      enabled: server.enabled ?? before?.enabled ?? true,
      // Trust was given to a program or an address, not to a name.
      trusted: kept?.trusted ?? false,
      listing: kept?.listing ?? null,
      failure: null,
    })
  }

  async update(name: string, change: { enabled?: boolean; trusted?: boolean }): Promise<void> {
    await this.#foundation.db.transaction(async (sql) => {
      const server = await findServer(sql, name)
      if (!server) throw problems.unknownServer(name)
      const { enabled = server.enabled, trusted = server.trusted } = change
      await putServer(sql, { ...server, enabled, trusted })
    })
  }

  async remove(name: string): Promise<void> {
    const { db, secrets } = this.#foundation
    await secrets.delete(configSecret(name))
    await secrets.delete(signInSecret(name))
    await deleteServer(db, name)
  }

  /** The configuration to start it with: secrets in place, and variables read from the environment. */
  async launchConfig(server: StoredServer): Promise<ServerConfig> {
    const { host, policy, secrets } = this.#foundation
    const obstacle = this.obstacle(server)
    if (obstacle) throw obstacle
    const saved = await this.#saved(server)
    if (!saved) throw problems.secretsLost(server.name)

    const { config, missing } = resolveVariables(saved.config, host.env)
    if (missing.length > 0) throw problems.unsetVariables(missing)
    checkAddress(config)
    if (config.transport !== 'stdio' && !isListed(policy.allowedMcpServers, config)) {
      throw problems.forbidden(server.name)
    }
    for (const secret of [...saved.secrets, ...maskConfig(config).secrets]) secrets.conceal(secret)
    return config
  }

  async #saved({ name, config }: StoredServer): Promise<Saved | undefined> {
    if (!hasMask(config)) return { config, secrets: [] }
    const json = await this.#foundation.secrets.get(configSecret(name), targetOf(config))
    return json === undefined ? undefined : (JSON.parse(json) as Saved)
  }

  async #withSavedSecrets(server: NewServer, before: StoredServer | undefined): Promise<NewServer> {
    if (!hasMask(server.config)) return server
    const sameTarget = before && targetOf(before.config) === targetOf(server.config)
    const saved = sameTarget ? await this.#saved(before) : undefined
    const config = saved ? unmaskConfig(server.config, saved.config) : server.config
    if (hasMask(config)) throw problems.secretsNeeded()
    return { ...server, config, secrets: saved?.secrets }
  }
}
