import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { htmlToText } from '@main/backend/tools/notices/html-to-text'
import { textToHtml } from '@main/backend/tools/notices/text-to-html'

it('keeps any text through HTML, and lets none of it become markup', () => {
  const pieces = fc.constantFrom(
    '<b>',
    '</p>',
    '<p><br></p>',
    '&lt;',
    '&',
    '停电',
    'a',
    ' ',
    '\n',
    '"',
    '　',
    '😀',
  )
  const texts = fc.array(pieces).map((all) => `首${all.join('')}尾`.replace(/ +$/gm, ''))
  const property = fc.property(texts, (text) => {
    const html = textToHtml(text)
    expect(html.replace(/<\/?p>|<br>/g, '')).not.toMatch(/[<>]/)
    expect(htmlToText(html)).toBe(text)
  })
  fc.assert(property, { seed: 1, numRuns: 300 })
})
