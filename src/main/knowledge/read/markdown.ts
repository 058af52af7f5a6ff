import { Lexer } from 'marked'
import type { Section } from './content'
import { Outline } from './outline'

/** The lexer would take the end of front matter for the underline of a heading. */
const frontMatter = /^---\n[^]*?\n---\n/

export function markdownSections(markdown: string): Section[] {
  const outline = new Outline()
  const [matter = ''] = frontMatter.exec(markdown) ?? []
  outline.text(matter)
  for (const token of new Lexer().blockTokens(markdown.slice(matter.length))) {
    if (token.type === 'heading') outline.heading(token.depth, token.text)
    else outline.text(token.raw.replaceAll(/\(data:[^()]*\)/g, '()'))
  }
  return outline.finish()
}
