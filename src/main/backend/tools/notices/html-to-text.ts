import { compile } from 'html-to-text'

const convert = compile({
  wordwrap: false,
  // Pictures are stored inline, as megabytes of base64.
  formatters: { picture: (_element, _walk, builder) => builder.addInline('[image]') },
  selectors: [
    { selector: 'p', options: { leadingLineBreaks: 1, trailingLineBreaks: 1 } },
    { selector: 'a', options: { hideLinkHrefIfSameAsText: true } },
    { selector: 'img', format: 'picture' },
    { selector: 'table', format: 'dataTable', options: { uppercaseHeaderCells: false } },
    ...[1, 2, 3, 4, 5, 6].map((level) => ({ selector: `h${level}`, options: { uppercase: false } })),
  ],
})

export function htmlToText(html: string): string {
  return convert(html.replaceAll('<p><br></p>', '<p>&nbsp;</p>'))
    .replace(/^\u00a0$/gm, '')
    .replaceAll('\u00a0', ' ')
}
