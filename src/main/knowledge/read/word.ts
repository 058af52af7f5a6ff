import mammoth from 'mammoth'
import type { Content } from './content'
import { htmlSections } from './html'
import { xmlOnly } from './office'
import { scanned } from './refusals'

export async function readWord(file: Buffer): Promise<Content> {
  const { value: html } = await mammoth.convertToHtml(
    { buffer: xmlOnly(file) },
    { convertImage: mammoth.images.imgElement(async () => ({ src: '' })), externalFileAccess: false },
  )
  const sections = htmlSections(html)
  if (sections.length === 0 && html.includes('<img')) throw scanned()
  return { sections }
}
