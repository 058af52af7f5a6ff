import { extractText, getDocumentProxy } from 'unpdf'
import { phrase, type Phrase } from '@shared/phrase'
import type { Content } from './content'
import { encrypted, scanned } from './refusals'

const maxPagesNamed = 10

/** pdf.js would look for them on the disk or the network. */
class BundledMaps {
  async fetch({ filename }: { filename: string }): Promise<Uint8Array> {
    return (await import('./cmaps')).characterMap(filename)
  }
}

/** Some fonts map common characters to the radicals that look the same. */
const tidy = (text: string): string =>
  text.replaceAll(/[\u2f00-\u2fd5]/g, (radical) => radical.normalize('NFKC')).trim()

function unreadPages(pages: readonly number[]): Phrase | undefined {
  if (pages.length === 0) return undefined
  const named = pages.slice(0, maxPagesNamed).join(', ') + (pages.length > maxPagesNamed ? '…' : '')
  return phrase(
    `第 ${named} 页没有文字（空白页或扫描页），未读取。`,
    `Blank or scanned, and so not read: page ${named}.`,
  )
}

export async function readPdf(file: Buffer): Promise<Content> {
  const pdf = await getDocumentProxy(Uint8Array.from(file), {
    BinaryDataFactory: BundledMaps,
    cMapPacked: true,
    verbosity: 0,
  }).catch((error: Error) => {
    throw error.name === 'PasswordException' ? encrypted() : error
  })
  try {
    const { text: texts } = await extractText(pdf)
    const pages = texts.map((text, index) => ({ page: index + 1, heading: '', text: tidy(text) }))
    const sections = pages.filter(({ text }) => text)
    if (sections.length === 0) throw scanned()
    return { sections, caution: unreadPages(pages.filter(({ text }) => !text).map(({ page }) => page)) }
  } finally {
    await pdf.loadingTask.destroy()
  }
}
