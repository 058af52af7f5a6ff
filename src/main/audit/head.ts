import { z } from 'zod'
import { parseJson } from '../json'
import type { Secrets } from '../secrets/secrets'
import { vaultFolder } from '../secrets/vault-folder'
import { holdsLink, readTip } from '../store/audit'
import type { Database } from '../store/database'

const name = 'audit-head'
const saveAfterMs = 500

const headSchema = z.object({
  sequence: z.number(),
  hash: z.string(),
  /** When a head was first saved in this place. */
  since: z.number(),
  /** An earlier head that the log no longer held. It is carried on, or further use would hide the loss. */
  lost: z.object({ sequence: z.number(), noticedAt: z.number() }).optional(),
})
export type Head = z.infer<typeof headSchema>

export interface SavedHead {
  readonly place: 'keychain' | 'file'
  readonly head: Head | undefined
}

function parseHead(json: string | undefined): Head | undefined {
  return headSchema.safeParse(parseJson(json ?? '')).data
}

/**
 * Keeps the end of the chain outside the database: under the keychain, and in a plain file for runs that have none.
 * It is saved after the commit, so it may lag behind the log and is never ahead of it.
 */
export class HeadKeeper {
  readonly #db: Database
  readonly #vault: Secrets
  readonly #folder: ReturnType<typeof vaultFolder>
  #timer: NodeJS.Timeout | undefined
  #saving: Promise<void> = Promise.resolve()

  constructor(db: Database, vault: Secrets, dataFolder: string) {
    this.#db = db
    this.#vault = vault
    this.#folder = vaultFolder(dataFolder)
  }

  /** The file's first, so that a locked keychain does not hold it up. */
  async *heads(): AsyncGenerator<SavedHead> {
    yield { place: 'file', head: parseHead(await this.#folder.read(name)) }
    if ((await this.#vault.storage()) === 'keychain') {
      yield { place: 'keychain', head: parseHead(await this.#vault.get(name, name)) }
    }
  }

  saveSoon(): void {
    this.#timer ??= setTimeout(() => void this.flush(), saveAfterMs).unref()
  }

  /** A save that fails must not fail a call. The head then lags, and `verify` says by how many rows. */
  flush(): Promise<void> {
    if (this.#timer) this.#saving = this.#saving.then(() => this.#save()).catch(() => undefined)
    clearTimeout(this.#timer)
    this.#timer = undefined
    return this.#saving
  }

  async #save(): Promise<void> {
    let saved = Infinity
    for await (const { place, head } of this.heads()) {
      const isHeld = !head || (await holdsLink(this.#db, head))
      const next: Head = {
        ...(await readTip(this.#db)),
        since: head?.since ?? Date.now(),
        lost: head?.lost ?? (isHeld ? undefined : { sequence: head.sequence, noticedAt: Date.now() }),
      }
      const json = JSON.stringify(next)
      await (place === 'file' ? this.#folder.write(name, json) : this.#vault.set(name, name, json))
      saved = Math.min(saved, next.sequence)
    }
    // Another process may have saved a later head, which this one has just replaced.
    if (!this.#timer && (await readTip(this.#db)).sequence > saved) await this.#save()
  }
}
