import { phrase, type Phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'

export interface BroughtFile {
  readonly path: string
  readonly bytes: Uint8Array
}

const maxImportMegabytes = 10
export const maxImportBytes = maxImportMegabytes * 1e6

export function badFile(path: string, { zh, en }: Phrase): Problem {
  return new Problem('bad_file', phrase(`${path}：${zh}`, `${path}: ${en}`))
}

export function requireSize(path: string, bytes: number): void {
  if (bytes <= maxImportBytes) return
  throw badFile(
    path,
    phrase(
      `超过 ${maxImportMegabytes} MB 的上限。请去掉用不到的文件后重试。`,
      `over the limit of ${maxImportMegabytes} MB. Take out what is not needed, and try again.`,
    ),
  )
}

export function textOf({ path, bytes }: BroughtFile): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes).replaceAll(/\r\n?/g, '\n')
  } catch {
    throw badFile(
      path,
      phrase('不是 UTF-8 文本。请另存为 UTF-8 后重试。', 'not UTF-8 text. Save it as UTF-8, and try again.'),
    )
  }
}
