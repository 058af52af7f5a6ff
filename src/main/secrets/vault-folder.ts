import { mkdir, readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { unwritable } from '@main/store/store-problem'

export interface VaultFolder {
  read(file: string): Promise<string | undefined>
  write(file: string, text: string): Promise<void>
  remove(file: string): Promise<void>
}

/** Small files that only their owner can read, each replaced whole or not at all. */
export function vaultFolder(folder: string): VaultFolder {
  const refuse = (error: Error): never => {
    throw unwritable(folder, error)
  }
  return {
    read: (file) =>
      readFile(join(folder, file), 'utf8').catch((error: NodeJS.ErrnoException) =>
        error.code === 'ENOENT' ? undefined : refuse(error),
      ),
    async write(file, text) {
      const { default: writeFileAtomic } = await import('write-file-atomic')
      await mkdir(folder, { recursive: true, mode: 0o700 }).catch(refuse)
      await writeFileAtomic(join(folder, file), text, { mode: 0o600 }).catch(refuse)
    },
    remove: (file) => rm(join(folder, file), { force: true }).catch(refuse),
  }
}
