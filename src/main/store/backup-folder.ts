import { randomUUID } from 'node:crypto'
import { mkdir, readdir, rename, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { backupKindNames, type Backup, type BackupKind } from '@shared/contract/backup'
import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import type { Sql } from './database'
import { fileProblem } from './store-problem'

/** Only these kinds are deleted unasked. */
const newestKept: Partial<Record<BackupKind, number>> = { daily: 3, upgrade: 3 }
const draftAbandonedAfterMs = 60 * 60 * 1000

const namePattern = /^([a-z]+)-(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d\.\d{3}Z)\.db$/

/** The files that SQLite keeps beside a database, and last the database itself. */
export const fileSuffixes = ['-wal', '-shm', '-journal', ''] as const

export async function removeDatabase(path: string): Promise<void> {
  for (const suffix of fileSuffixes) await rm(path + suffix, { force: true })
}

/** Each backup is a SQLite file named for its kind and time. It gets that name only once it is whole. */
export class BackupFolder {
  readonly #folder: string

  constructor(dataFolder: string) {
    this.#folder = join(dataFolder, 'backups')
  }

  pathOf(name: string): string {
    return join(this.#folder, name)
  }

  /** Newest first. */
  async list(): Promise<Backup[]> {
    const backups = await Promise.all((await this.#names()).map((name) => this.#describe(name)))
    return backups.filter((backup) => backup !== null).toSorted((a, b) => b.createdAt - a.createdAt)
  }

  async get(name: string): Promise<Backup> {
    const backup = await this.#describe(name)
    if (backup) return backup
    throw new Problem(
      'no_backup',
      phrase(
        `没有名为 ${name} 的备份。请从列表中另选一份。`,
        `There is no backup named ${name}. Choose one from the list.`,
      ),
    )
  }

  async newName(kind: BackupKind): Promise<string> {
    await this.#create()
    return `${kind}-${new Date().toISOString().replaceAll(':', '')}.db`
  }

  /** Where a file is kept while it is being written. */
  async draftPath(id: string = randomUUID()): Promise<string> {
    await this.#create()
    return this.pathOf(`draft-${id}.db`)
  }

  /** A copy of the database as it stands at one instant. */
  async add(kind: BackupKind, source: Sql): Promise<Backup> {
    const draft = await this.draftPath()
    try {
      await source.run('VACUUM main INTO ?', draft)
      return await this.keep(kind, draft)
    } finally {
      await removeDatabase(draft)
    }
  }

  async keep(kind: BackupKind, draft: string): Promise<Backup> {
    const name = await this.newName(kind)
    await rename(draft, this.pathOf(name))
    const backup = await this.get(name)
    // What cannot be deleted now is tried again after the next backup.
    await this.#prune(backup).catch(() => undefined)
    return backup
  }

  async #prune(added: Backup): Promise<void> {
    // The new one is never among them, even if the clock has been set back.
    const earlier = (await this.list()).filter(({ kind, name }) => kind === added.kind && name !== added.name)
    for (const { name } of earlier.slice((newestKept[added.kind] ?? Infinity) - 1))
      await removeDatabase(this.pathOf(name))
    for (const name of await this.#names()) {
      const path = this.pathOf(name)
      if (name.startsWith('draft-') && Date.now() - (await stat(path)).mtimeMs > draftAbandonedAfterMs)
        await rm(path)
    }
  }

  async #describe(name: string): Promise<Backup | null> {
    const [, kind = '', hour, minute, second] = namePattern.exec(name) ?? []
    const createdAt = Date.parse(`${hour}:${minute}:${second}`)
    if (!Object.hasOwn(backupKindNames, kind) || Number.isNaN(createdAt)) return null
    const file = await stat(this.pathOf(name)).catch(() => null)
    return file && { name, kind: kind as BackupKind, createdAt, bytes: file.size }
  }

  #names(): Promise<string[]> {
    return readdir(this.#folder).catch((error: NodeJS.ErrnoException) =>
      error.code === 'ENOENT' ? [] : Promise.reject(fileProblem(error, this.#folder)),
    )
  }

  async #create(): Promise<void> {
    await mkdir(this.#folder, { recursive: true, mode: 0o700 }).catch((error: NodeJS.ErrnoException) => {
      throw fileProblem(error, this.#folder)
    })
  }
}
