import type { Call } from '@shared/call'
import type { TransferredFile } from '@shared/contract/route'
import type { Message } from '@shared/conversation'
import { phrase, type Language, type Phrase } from '@shared/phrase'
import type { Block, Cell } from '@shared/result'
import { legalFileName } from './file-name'
import { escaped, inertMarkdown } from './inert-markdown'

const speakers = { user: phrase('我', 'Me'), assistant: phrase('小Z', 'Z') }
const didNotRun = phrase('未执行', 'Did not run')

/** A record's text must not turn into markup in whatever opens the file. */
function plain(cell: Cell | undefined, language: Language): string {
  const text = typeof cell === 'object' && cell ? cell[language] : String(cell ?? '')
  return escaped(text).replaceAll(/\s+/g, (space) => (/[\r\n]/.test(space) ? ' ' : space))
}

function blockLines(block: Block, language: Language): string[] {
  const row = (cells: readonly (Cell | undefined)[]): string =>
    `| ${cells.map((cell) => plain(cell, language)).join(' | ')} |`
  switch (block.kind) {
    case 'table': {
      const columns = block.columns.filter(({ internal }) => !internal)
      const rows = block.rows.map((cells) => row(columns.map(({ key }) => cells[key])))
      return [row(columns.map(({ label }) => label)), row(columns.map(() => '---')), ...rows]
    }
    case 'record':
      return block.fields.map(({ label, value }) => `- ${plain(label, language)}: ${plain(value, language)}`)
    case 'text':
      return [plain(block.text, language)]
    case 'link':
      return [plain(`${block.name} ${block.uri}`, language)]
    case 'passages':
      return block.passages.map(({ document, text }) => `- ${plain(`${document}: ${text}`, language)}`)
    default:
      return [plain(block.name, language)]
  }
}

function callParagraphs({ title, status, problem, result }: Call, language: Language): string[] {
  const ending: Phrase | null = status === 'done' ? null : (problem?.message ?? didNotRun)
  const heading = `**${plain(title, language)}**${ending ? ` · ${plain(ending, language)}` : ''}`
  return [heading, ...(result?.blocks ?? []).map((block) => blockLines(block, language).join('\n'))]
}

export async function markdownFile(
  title: string,
  steps: readonly { message: Message; calls: readonly Call[] }[],
  language: Language,
): Promise<TransferredFile> {
  const { Lexer } = await import('marked')
  const paragraphs = steps.flatMap(({ message, calls }, index) => [
    steps[index - 1]?.message.role === message.role ? '' : `## ${speakers[message.role][language]}`,
    inertMarkdown(message.text, Lexer),
    ...message.attachments.map(({ name }) => `📎 ${plain(name, language)}`),
    ...calls.flatMap((call) => callParagraphs(call, language)),
  ])
  const text = [`# ${plain(title, language)}`, ...paragraphs].filter(Boolean).join('\n\n')
  return { name: `${legalFileName(title)}.md`, base64: Buffer.from(`${text}\n`).toString('base64') }
}
