import { compile, type FormatCallback } from 'html-to-text'
import type { Section } from './content'
import { Outline } from './outline'

/** Stands on both sides of a heading in the converted text. It is a noncharacter, so no document uses it. */
const mark = '\ufdd0'

const heading: FormatCallback = (element, walk, builder) => {
  builder.addInline(`${mark}${element.name?.at(-1)}`)
  walk(element.children, builder)
  builder.addInline(mark)
}

function followedBy(text: string): FormatCallback {
  return (element, walk, builder) => {
    walk(element.children, builder)
    builder.addInline(text)
  }
}

const tight = { leadingLineBreaks: 1, trailingLineBreaks: 1 }
const convert = compile({
  wordwrap: false,
  formatters: { section: heading, cell: followedBy(' | '), spaced: followedBy(' ') },
  selectors: [
    ...[1, 2, 3, 4, 5, 6].map((level) => ({ selector: `h${level}`, format: 'section' })),
    ...['img', 'nav', 'title', 'template'].map((selector) => ({ selector, format: 'skip' })),
    ...['td', 'th'].flatMap((selector) => [
      { selector, format: 'cell' },
      { selector: `${selector} > p`, format: 'spaced' },
    ]),
    { selector: 'tr', format: 'block', options: tight },
    { selector: 'p', options: tight },
    { selector: 'a', options: { hideLinkHrefIfSameAsText: true } },
  ],
})

export function htmlSections(html: string): Section[] {
  const outline = new Outline()
  convert(html.replaceAll(mark, ''))
    .replaceAll(/ \|$/gm, '')
    .split(mark)
    .forEach((part, index) => {
      if (index % 2 === 0) outline.text(part)
      else outline.heading(Number(part[0]), part.slice(1))
    })
  return outline.finish()
}
