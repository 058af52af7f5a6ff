import { createReadStream } from 'node:fs'
import { basename } from 'node:path'
import { buffer } from 'node:stream/consumers'
import type { TransferredFile } from '@shared/contract/route'
import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'

export function cannotRead(path: string, error: unknown): Problem {
  const { code } = error as NodeJS.ErrnoException
  return new Problem(
    'cannot_read',
    phrase(`无法读取 ${path}（${code}），请检查路径。`, `Cannot read ${path} (${code}). Check the path.`),
  )
}

/** One byte past the limit is enough for the core to refuse the file. */
export async function readFileUpTo(path: string, maxBytes: number): Promise<TransferredFile> {
  try {
    const bytes = await buffer(createReadStream(path, { end: maxBytes }))
    return { name: basename(path), base64: bytes.toString('base64') }
  } catch (error) {
    throw cannotRead(path, error)
  }
}
