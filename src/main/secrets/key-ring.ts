import { randomBytes, randomUUID } from 'node:crypto'
import type { Keychain } from './keychain'

export interface Key {
  readonly id: string
  readonly bytes: Buffer
}

/** Long enough to type the password of a locked keyring. */
export const keychainTimeLimitMs = 20_000

/**
 * The vault's keys. Each has an id of its own in the keychain, so two processes that make one at once
 * cannot replace each other's.
 */
export class KeyRing {
  readonly #keychain: Keychain
  readonly #lookups = new Map<string, Promise<void>>()
  readonly #keys = new Map<string, Key>()
  #available = true

  constructor(keychain: Keychain) {
    this.#keychain = keychain
  }

  /** False once the keychain has failed or kept silent, until it answers after all. */
  get available(): boolean {
    return this.#available
  }

  async find(id: string): Promise<Key | undefined> {
    if (!this.#lookups.has(id) && this.#available) this.#lookups.set(id, this.#attempt(this.#load(id)))
    await this.#lookups.get(id)
    return this.#keys.get(id)
  }

  async create(): Promise<Key | undefined> {
    const id = randomUUID()
    if (this.#available) await this.#attempt(this.#store({ id, bytes: randomBytes(32) }))
    return this.#keys.get(id)
  }

  async #load(id: string): Promise<void> {
    const text = await this.#keychain.get(id)
    if (text) this.#keys.set(id, { id, bytes: Buffer.from(text, 'base64') })
  }

  async #store(key: Key): Promise<void> {
    await this.#keychain.set(key.id, key.bytes.toString('base64'))
    this.#keys.set(key.id, key)
  }

  #attempt(work: Promise<void>): Promise<void> {
    return new Promise((resolve) => {
      const settle = (available: boolean): void => {
        clearTimeout(timer)
        this.#available = available
        resolve()
      }
      const timer = setTimeout(settle, keychainTimeLimitMs, false)
      work.then(
        () => settle(true),
        () => settle(false),
      )
    })
  }
}
