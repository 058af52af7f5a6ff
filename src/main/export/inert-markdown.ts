import type { Lexer, Token } from 'marked'

export const escaped = (text: string): string => text.replaceAll(/[\\`*_[\]<>|#~]/g, '\\$&')

const withoutEmbeds = (text: string): string => text.replaceAll('![', '!\\[').replaceAll('<', '&lt;')

/** Always closed, so that a reply that was cut off does not turn the next one inside out. */
function fenced(code: string, language = ''): string {
  const longest = (code.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 2)
  const fence = '`'.repeat(longest + 1)
  return `${fence}${/^[\w#+-]*/.exec(language)?.[0]}\n${code}\n${fence}`
}

function inertBlock(block: Token): string {
  switch (block.type) {
    case 'code':
      return fenced(block.text, block.lang)
    case 'html':
      return escaped(block.raw)
    case 'paragraph':
      return (block.tokens ?? [])
        .map(({ type, raw }) => (type === 'codespan' ? raw : withoutEmbeds(raw)))
        .join('')
    default:
      return withoutEmbeds(block.raw)
  }
}

/** The same Markdown with no image or HTML, which whatever opens it would fetch or run. */
export function inertMarkdown(text: string, lexer: typeof Lexer): string {
  return lexer
    .lex(text)
    .map((block) => inertBlock(block).trimEnd())
    .filter(Boolean)
    .join('\n\n')
}
