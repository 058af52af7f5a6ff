import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'

export const limits = { characters: 5_000_000, unpackedMegabytes: 100, memoryMegabytes: 1024, seconds: 120 }

const refusal = (code: string, zh: string, en: string) => (): Problem => new Problem(code, phrase(zh, en))

export const empty = refusal('empty', '文件中没有文字。', 'The file holds no text.')
export const scanned = refusal(
  'scanned',
  '这是扫描件，只有图片没有文字。请先做文字识别（OCR）。',
  'It is a scan, with pictures and no text. Run text recognition (OCR) on it first.',
)
export const encrypted = refusal(
  'encrypted',
  '文件已加密。请另存一份不带密码的副本。',
  'The file is encrypted. Save a copy with no password.',
)
export const oldFormat = refusal(
  'unsupported_format',
  '这是改了扩展名的旧版 Office 文件。请在 Word 或 Excel 中另存为 .docx 或 .xlsx。',
  'It is an old Office file under a new name. Save it as .docx or .xlsx from Word or Excel.',
)
export const notText = refusal(
  'damaged',
  '这不是文本文件，或者编码无法识别。请用 UTF-8 编码另存。',
  'It is not text, or its encoding cannot be told. Save it as UTF-8.',
)
export const tooMuchText = refusal(
  'too_large',
  `文字超过 ${limits.characters / 10_000} 万字的上限，请拆分文件。`,
  `Its text is over the limit of ${limits.characters / 1e6} million characters. Split the file.`,
)
export const unpacksTooLarge = refusal(
  'too_large',
  `文件解压后超过 ${limits.unpackedMegabytes} MB 的上限，请拆分文件。`,
  `Unpacked, it is over the limit of ${limits.unpackedMegabytes} MB. Split the file.`,
)
export const outOfMemory = refusal(
  'too_large',
  `读取它需要超过 ${limits.memoryMegabytes} MB 内存，请拆分文件。`,
  `Reading it takes more than ${limits.memoryMegabytes} MB of memory. Split the file.`,
)
export const tooSlow = refusal(
  'too_large',
  `${limits.seconds} 秒内未能读完，请拆分文件。`,
  `It could not be read within ${limits.seconds} seconds. Split the file.`,
)

export function damaged(cause: unknown): Problem {
  const detail = (cause instanceof Error ? cause.message : String(cause)).slice(0, 200)
  return new Problem(
    'damaged',
    phrase(
      `文件已损坏，或内容与扩展名不符（${detail}）。请打开它并重新保存。`,
      `The file is damaged, or is not what its name says (${detail}). Open it and save it again.`,
    ),
  )
}
