import { z } from 'zod'
import { phrase } from './phrase'
import { Problem } from './problem'

const formats = {
  md: 'markdown',
  markdown: 'markdown',
  txt: 'text',
  pdf: 'pdf',
  docx: 'word',
  xlsx: 'excel',
  xlsm: 'excel',
  csv: 'csv',
  tsv: 'csv',
  html: 'html',
  htm: 'html',
} as const
export type Format = (typeof formats)[keyof typeof formats]

export const documentExtensions = Object.keys(formats).map((extension) => `.${extension}`)
export const maxDocumentMegabytes = 50

const newerFormats = new Map(Object.entries({ doc: 'docx', wps: 'docx', xls: 'xlsx', et: 'xlsx' }))
const extensionOf = (name: string): string => /\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? ''

export function formatOf(name: string): Format {
  const extension = extensionOf(name)
  if (Object.hasOwn(formats, extension)) return formats[extension as keyof typeof formats]
  const newer = newerFormats.get(extension)
  throw new Problem(
    newer ? 'unsupported_format' : 'not_a_document',
    newer
      ? phrase(
          `无法读取 .${extension} 格式，请另存为 .${newer}。`,
          `The .${extension} format cannot be read. Save it as .${newer}.`,
        )
      : phrase(
          `不支持这种文件。可以读取：${documentExtensions.join(' ')}`,
          `This kind of file cannot be read. These can: ${documentExtensions.join(' ')}`,
        ),
  )
}

/** Refuses a file by its name and size, so that it need not be loaded. */
export function checkDocument(name: string, bytes: number): void {
  formatOf(name)
  if (bytes <= maxDocumentMegabytes * 1e6) return
  throw new Problem(
    'too_large',
    phrase(
      `文件超过 ${maxDocumentMegabytes} MB 的上限，请拆分或压缩其中的图片。`,
      `The file is over the limit of ${maxDocumentMegabytes} MB. Split it, or compress its pictures.`,
    ),
  )
}

/** What folders hold that nobody put there: hidden files, Office's lock files and Explorer's own. */
export function isClutter(fileName: string): boolean {
  return /^(?:\.|~\$|(?:thumbs\.db|desktop\.ini|node_modules|__macosx)$)/i.test(fileName)
}

/** Every cell is text. Empty rows are kept, so that a row has the number that the spreadsheet shows. */
export const sheetSchema = z.object({ name: z.string(), rows: z.array(z.array(z.string())) })
export type Sheet = z.infer<typeof sheetSchema>

/** A piece of a document, which is what a search finds and an answer cites. */
export const passageSchema = z.object({
  id: z.number(),
  document: z.string(),
  page: z.number().nullable(),
  /** The headings above it, outermost first, or the name of its sheet. */
  heading: z.string(),
  text: z.string(),
})
export type Passage = z.infer<typeof passageSchema>

/** How many passages before and after a cited one are shown with it. */
export const passagesAround = 100

export const citationLink = (passageId: number): string => `#passage-${passageId}`

export function citedPassage(link: string): number | undefined {
  const id = /^#passage-(\d{1,15})$/.exec(link)?.[1]
  return id === undefined ? undefined : Number(id)
}
