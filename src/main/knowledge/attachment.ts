import { maxMessageLength, type Attachment } from '@shared/conversation'
import type { Sheet } from '@shared/document'
import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import type { Content, Section } from './read/content'

function sectionText({ page, heading, text }: Section): string {
  return [page && `[Page ${page}]`, heading && `# ${heading}`, text].filter(Boolean).join('\n')
}

/** Rows bear the numbers that the spreadsheet shows, by which a model and a person can both name them. */
function sheetText({ name, rows }: Sheet): string {
  const lines = rows.flatMap((cells, index) =>
    cells.length > 0 ? `${index + 1}: ${JSON.stringify(cells)}` : [],
  )
  return [name && `[Sheet ${name}]`, ...lines].filter(Boolean).join('\n')
}

export function attachmentOf(name: string, { sections, sheets, caution }: Content): Attachment {
  const parts = sheets?.map(sheetText) ?? sections.map(sectionText)
  const text = [...parts, ...(caution ? [`[${caution.en}]`] : [])].join('\n\n')
  if (text.length <= maxMessageLength) return { kind: 'text', name, text, sheets }
  throw new Problem(
    'too_large',
    phrase(
      `文字超过附件 ${maxMessageLength} 字的上限。请拆分文件，或把它加入知识库后提问。`,
      `Its text is over the ${maxMessageLength} characters that an attachment holds. Split it, or add it to the knowledge base.`,
    ),
  )
}
