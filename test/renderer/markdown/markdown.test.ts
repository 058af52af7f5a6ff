import * as fc from 'fast-check'
import { createElement } from 'react'
import { renderToStaticMarkup } from 'react-dom/server'
import { expect, test, vi } from 'vitest'
import { Markdown } from '../../../src/renderer/markdown/markdown'
import { ArrivingText } from '../../../src/renderer/markdown/read'

// These need a window. Each stands here as an element that shows what it was given.
vi.mock('../../../src/renderer/ui', () => ({ Code: 'x-code', Link: 'x-link' }))
vi.mock('../../../src/renderer/knowledge/source', () => ({ Citation: 'x-citation' }))
vi.mock('../../../src/renderer/markdown/image', () => ({ Image: 'x-image' }))

const drawn = (text, streaming = false) =>
  renderToStaticMarkup(createElement(Markdown, { text, streaming })).replace(/^<div[^>]*>|<\/div>$/g, '')

test.each([
  ['**提示：**请看**「甲」**的', '<p><strong>提示：</strong>请看<strong>「甲」</strong>的</p>'],
  ['9:00~12:00或13:00~18:00，~~旧~~', '<p>9:00~12:00或13:00~18:00，<del>旧</del></p>'],
  ['138****1234和139****5678，3*4*5', '<p>138****1234和139****5678，3*4*5</p>'],
  [
    '见https://example.com/a，然后',
    '<p>见<x-link href="https://example.com/a">https://example.com/a</x-link>，然后</p>',
  ],
  ['[甲](https://example.com/?a&amp;b)', '<p><x-link href="https://example.com/?a&amp;b">甲</x-link></p>'],
  ['[甲][a]\n\n[a]: https://example.com', '<p><x-link href="https://example.com">甲</x-link></p>'],
  ['见[1](#passage-7)', '<p>见<x-citation passageId="7" label="1"></x-citation></p>'],
  ['甲[^1]\n\n[^1]: 来源', '<p>甲[^1]</p><p>[^1]: 来源</p>'],
  ['R&D &copy; &#20013; \\* `&amp;`', '<p>R&amp;D © 中 * <code>&amp;amp;</code></p>'],
  ['<b>甲</b><br>乙', '<p>&lt;b&gt;甲&lt;/b&gt;<br/>乙</p>'],
  ['<script>\nalert(1)\n</script>', '<p>&lt;script&gt;\nalert(1)\n&lt;/script&gt;</p>'],
  ['3. 甲\n   - [x] 乙', '<ol start="3"><li>甲<ul><li>☑ 乙</li></ul></li></ol>'],
  ['## 甲\n> 乙\n\n---', '<h2>甲</h2><blockquote><p>乙</p></blockquote><hr/>'],
  ['```sql title\na < b\n```', '<x-code language="sql">a &lt; b</x-code>'],
])('%j is drawn as it was meant', (text, html) => {
  expect(drawn(text)).toBe(html)
})

test('a table keeps its alignment', () => {
  expect(drawn('| 甲 | 乙 |\n|---|--:|\n| a | 1 |')).toContain(
    '<td>a</td><td style="text-align:right">1</td>',
  )
})

test('text that is nested too deeply is still shown', () => {
  expect(drawn(`${'>'.repeat(20_000)}甲`)).toContain('甲')
})

test('an arriving text shows no open marker', () => {
  expect(drawn('一\n\n写到**一半', true)).toBe('<p>一</p><p>写到<strong>一半</strong></p>')
})

test('a block that has ended is not read again', () => {
  const arriving = new ArrivingText()
  const [first] = arriving.blocksOf('一\n\n二\n\n三')
  expect(arriving.blocksOf('一\n\n二\n\n三四')[0]).toBe(first)
  expect(arriving.blocksOf('另一个')).toMatchObject([{ text: '另一个' }])
})

test('however a text is cut into deltas, it is read as if it had come at once', () => {
  const line = fc.constantFrom(
    ...';;甲**乙**;# 题;1. 甲;2. 乙;- 丙;  丁;    戊;> 引;```;===;---;| a | b |;|---|---|;<div>;\t己'.split(
      ';',
    ),
  )
  const shown = (blocks) =>
    blocks.filter(({ type }) => type !== 'space').map(({ type, raw }) => [type, raw.trim()])
  fc.assert(
    fc.property(
      fc.array(line, { maxLength: 30, size: 'max' }),
      fc.constantFrom('\n', '\r\n'),
      fc.integer({ min: 1, max: 9 }),
      (lines, ending, step) => {
        const text = lines.join(ending)
        const arriving = new ArrivingText()
        for (let end = 0; end < text.length; end += step) arriving.blocksOf(text.slice(0, end))
        expect(shown(arriving.blocksOf(text))).toEqual(shown(new ArrivingText().blocksOf(text)))
      },
    ),
    { seed: 9, numRuns: 200 },
  )
})
