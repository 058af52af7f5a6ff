import { randomUUID } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { rm, open } from 'node:fs/promises'
import { pieceBytes, type Backup } from '@shared/contract/backup'
import type { Client } from '@shared/contract/client'
import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import { cannotRead } from '../read-file'

export function cannotWrite(path: string, { code }: NodeJS.ErrnoException): Problem {
  return new Problem(
    'cannot_write',
    code === 'EEXIST'
      ? phrase(`${path} 已存在。请换一个文件名。`, `${path} is already there. Choose another name.`)
      : phrase(
          `无法写入 ${path}（${code}），请检查路径和剩余空间。`,
          `Cannot write ${path} (${code}). Check the path and the free space.`,
        ),
  )
}

/** It replaces no file, and leaves no part of one. */
export async function saveBackup(client: Client, { name, bytes }: Backup, path: string): Promise<void> {
  const refuse = (error: Error): Promise<never> => Promise.reject(cannotWrite(path, error))
  const file = await open(path, 'ax', 0o600).catch(refuse)
  try {
    for (let offset = 0; offset < bytes; offset += pieceBytes) {
      const { base64 } = await client('backup.readPiece', { name, offset })
      await file.appendFile(base64, 'base64').catch(refuse)
    }
    await file.sync().catch(refuse)
    await file.close()
  } catch (error) {
    await file.close()
    await rm(path)
    throw error
  }
}

export async function uploadBackup(client: Client, path: string): Promise<Backup> {
  const uploadId = randomUUID()
  let offset = 0
  try {
    for await (const piece of createReadStream(path, {
      highWaterMark: pieceBytes,
    }) as AsyncIterable<Buffer>) {
      await client('backup.uploadPiece', { uploadId, offset, base64: piece.toString('base64') })
      offset += piece.length
    }
  } catch (error) {
    throw error instanceof Problem ? error : cannotRead(path, error)
  }
  return client('backup.endUpload', { uploadId })
}
