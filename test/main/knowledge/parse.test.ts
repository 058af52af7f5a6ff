import * as fc from 'fast-check'
import { zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { passagesOf } from '@main/knowledge/passages'
import { parse } from '@main/knowledge/read/parse'
import { gbk, leave, paragraph, sample, wordFile } from './support'

const people = '姓名,登录名,部门\n林晓,00123,研发部门\n周远,zhouyuan,"市场,销售"\n'
const rowsOf = async (content) => (await parse('csv', Buffer.from(content))).sheets[0].rows

const savedAs = {
  'UTF-8 with a byte-order mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16 from Notepad': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16, big-endian': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  GBK: gbk,
  CRLF: (text) => Buffer.from(text.replaceAll('\n', '\r\n')),
}

test.each(Object.keys(savedAs))('a file saved as %s reads as a clean one does', async (way) => {
  for (const [format, text] of [
    ['csv', people],
    ['csv', '姓名,部门\n林晓,研发部\n'],
    ['csv', 'name,dept\nlin,研发\n'],
    ['text', 'The person’s leave is in the handbook, and the rest of it is on the desk.'],
    ['markdown', leave],
    ['text', '远程办公请先连接 VPN。'],
    ['html', '<h1>会议室</h1>\n<p>预订须提前一天。</p>'],
  ]) {
    expect(await parse(format, savedAs[way](text))).toEqual(await parse(format, Buffer.from(text)))
  }
})

test('CSV cells stay text, whatever parts them', async () => {
  const expected = [
    ['姓名', '登录名', '部门'],
    ['林晓', '00123', '研发部门'],
    ['周远', 'zhouyuan', '市场,销售'],
  ]
  expect(await rowsOf(people)).toEqual(expected)
  for (const delimiter of [';', '\t']) {
    const text = expected.map((row) => row.join(delimiter)).join('\n')
    expect(await rowsOf(text)).toEqual(expected)
    expect(await rowsOf(`sep=${delimiter}\n${text}`)).toEqual(expected)
  }
  expect(await rowsOf(people.replace('00123', '="00123"'))).toEqual(expected)
})

test('a sheet’s rows name their columns, under a title too, with dates and long numbers as Excel shows them', async () => {
  expect((await parse('excel', sample('people.xlsx'))).sections).toEqual([
    {
      page: null,
      heading: '新员工',
      text: [
        '2027 年 1 月入职名单',
        '姓名 | 登录名 | 部门 | 手机 | 入职日期',
        '姓名: 林晓 | 登录名: linxiao | 部门: 研发部门 | 手机: 13800138001 | 入职日期: 2027-01-04',
        '姓名: 周远 | 登录名: 00123 | 部门: 测试部门 | 手机: 13800138002 | 入职日期: 2027-01-11',
      ].join('\n'),
    },
  ])
})

test('Markdown, HTML and Word are parted by their headings', async () => {
  const outline = async (format, content) =>
    (await parse(format, Buffer.from(content))).sections.map(({ heading, text }) => [heading, text])
  const expected = [
    ['差旅 › 住宿', '长沙 | 350 元'],
    ['差旅 › 交通', '高铁按二等座报销。'],
  ]
  const table = `<w:tbl><w:tr><w:tc>${paragraph('长沙')}</w:tc><w:tc>${paragraph('350 元')}</w:tc></w:tr></w:tbl>`
  const word = [
    paragraph('差旅', 'Heading1'),
    paragraph('住宿', 'Heading2'),
    table,
    paragraph('交通', 'Heading2'),
    paragraph('高铁按二等座报销。'),
  ]
  const html =
    '<script>x=1</script><h1>差旅</h1><h2>住宿</h2><table><tr><td>长沙<td>350 元</table><h2>交通</h2><p>高铁按二等座报销。'

  expect(await outline('markdown', '# 差旅\n## 住宿\n长沙 | 350 元\n## 交通\n高铁按二等座报销。')).toEqual(
    expected,
  )
  expect(await outline('html', html)).toEqual(expected)
  expect(await outline('word', wordFile(word.join('')))).toEqual(expected)
  expect(await outline('markdown', '# 甲\n```sh\n# no heading\n```\n# 乙')).toEqual([
    ['甲', '```sh\n# no heading\n```'],
    ['乙', '乙'],
  ])
})

test('a paragraph that is styled as a heading is cut there, and kept whole as text', async () => {
  const title = `${'长'.repeat(199)}😀尾`
  expect((await parse('word', wordFile(paragraph(title, 'Heading1') + paragraph('正文')))).sections).toEqual([
    { page: null, heading: `${'长'.repeat(199)}…`, text: `${title}\n\n正文` },
  ])
})

test.each([
  ['scanned', 'pdf', () => sample('scan.pdf')],
  ['encrypted', 'pdf', () => sample('locked.pdf')],
  ['encrypted', 'excel', () => sample('locked.xlsx')],
  ['damaged', 'pdf', () => sample('handbook.pdf').subarray(0, 200)],
  ['damaged', 'excel', () => sample('people.xlsx').subarray(0, 2000)],
  ['damaged', 'word', () => Buffer.from('plain text')],
  ['damaged', 'csv', () => sample('people.xlsx')],
  ['too_large', 'text', () => Buffer.alloc(20_000_001, 'a')],
  ['empty', 'markdown', () => Buffer.from(' \n')],
  [
    'too_large',
    'word',
    () => Buffer.from(zipSync({ 'word/document.xml': new Uint8Array(101e6) }, { level: 1 })),
  ],
])('%s is named as the cause (%s)', async (code, format, content) => {
  await expect(parse(format, content())).rejects.toMatchObject({ code })
})

test('passages are of a bounded size and lose no text', () => {
  const piece = fc.constantFrom('年假', '。', '\n', '\n\n', ' word', '. ', '😀'.repeat(500), '长'.repeat(700))
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (pieces) => {
      const text = pieces.join('')
      const texts = passagesOf({ sections: [{ page: 1, heading: '', text }] }).map((passage) => passage.text)
      expect(texts.join('').replaceAll(/\s/g, '')).toBe(text.replaceAll(/\s/g, ''))
      expect(texts.filter((one) => Buffer.byteLength(one) > 1800 || !one.isWellFormed())).toEqual([])
    }),
    { seed: 8, numRuns: 50 },
  )
})
