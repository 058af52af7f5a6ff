import { randomUUID } from 'node:crypto'
import { mkdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { isProblem } from '@shared/problem'
import { Database } from './database'
import { fileProblem } from './store-problem'

/**
 * Tells whether the process that owns a row is still alive. Each process holds a lock on a file of its own,
 * which the system lets go of however the process ends. Unlike a process id it is never reused, and unlike
 * a heartbeat it needs no wait. SQLite is the portable way to take such a lock.
 */
export class Presence {
  readonly #folder: string
  readonly #id = randomUUID()
  #lock: Promise<Database> | undefined

  constructor(dataFolder: string) {
    this.#folder = join(dataFolder, 'running')
  }

  /** The name under which this process may own rows. */
  async owner(): Promise<string> {
    this.#lock ??= this.#takeLock().catch((error: unknown) => {
      // The next request tries again, by when a full disk may have room.
      this.#lock = undefined
      throw error
    })
    await this.#lock
    return this.#id
  }

  isOwn(owner: string | null): boolean {
    return owner === this.#id
  }

  async isAlive(owner: string): Promise<boolean> {
    if (this.isOwn(owner)) return true
    const probe = await this.#open(owner)
    try {
      // A read, so that two processes that probe at once do not take each other for the owner.
      await probe.script('PRAGMA schema_version')
    } catch (error) {
      if (isProblem(error, 'store_busy')) return true
      throw error
    } finally {
      await probe.close()
    }
    await this.#remove(owner)
    return false
  }

  async close(): Promise<void> {
    if (!this.#lock) return
    await (await this.#lock).close()
    await this.#remove(this.#id)
  }

  async #open(owner: string): Promise<Database> {
    await mkdir(this.#folder, { recursive: true }).catch((error: NodeJS.ErrnoException) => {
      throw fileProblem(error, this.#folder)
    })
    return Database.connect(join(this.#folder, owner), 0)
  }

  async #takeLock(): Promise<Database> {
    const lock = await this.#open(this.#id)
    try {
      await lock.script('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE')
      return lock
    } catch (error) {
      await lock.close()
      throw error
    }
  }

  // Windows refuses while another process is probing the file. An empty file left behind does no harm.
  async #remove(owner: string): Promise<void> {
    await rm(join(this.#folder, owner), { force: true }).catch(() => undefined)
  }
}
