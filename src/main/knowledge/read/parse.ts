import type { Format } from '@shared/document'
import { Problem } from '@shared/problem'
import { decodeText } from '../../decode-text'
import type { Content } from './content'
import { damaged, empty, limits, notText, tooMuchText } from './refusals'

function textOf(file: Buffer): string {
  try {
    const text = decodeText(file)
    if (text.includes('\0')) throw notText()
    return text.replaceAll(/\r\n?/g, '\n').normalize()
  } catch {
    throw notText()
  }
}

const parsers: Record<Format, (file: Buffer) => Promise<Content>> = {
  text: async (file) => ({ sections: [{ page: null, heading: '', text: textOf(file).trim() }] }),
  markdown: async (file) => ({ sections: (await import('./markdown')).markdownSections(textOf(file)) }),
  html: async (file) => ({ sections: (await import('./html')).htmlSections(textOf(file)) }),
  csv: async (file) => (await import('./csv')).readCsv(textOf(file)),
  pdf: async (file) => (await import('./pdf')).readPdf(file),
  word: async (file) => (await import('./word')).readWord(file),
  excel: async (file) => (await import('./excel')).readExcel(file),
}

/** Throws a `Problem` that names the cause. */
export async function parse(format: Format, file: Buffer): Promise<Content> {
  if (file.length === 0) throw empty()
  // These hold nothing but text, at four bytes a character or fewer.
  if ((format === 'text' || format === 'csv') && file.length > limits.characters * 4) throw tooMuchText()
  const content = await parsers[format](file).catch((error: unknown) => {
    throw error instanceof Problem ? error : damaged(error)
  })
  const characters = content.sections.reduce((sum, { text }) => sum + text.length, 0)
  if (characters === 0) throw empty()
  if (characters > limits.characters) throw tooMuchText()
  return content
}
