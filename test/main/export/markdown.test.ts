import { marked } from 'marked'
import { expect, test } from 'vitest'
import { markdownFile } from '@main/export/markdown'

async function shown(...texts) {
  const steps = texts.map((text) => ({ message: { role: 'assistant', text, attachments: [] }, calls: [] }))
  return marked(Buffer.from((await markdownFile('Title', steps, 'en')).base64, 'base64').toString())
}

test.each([
  ['\\\\<img src="x"> \\<img src="x">'],
  ['<iframe src="x"></iframe>\n\n<script>go()</script>'],
  ['See <video poster="x"> and ![a][b]\n\n[b]: x'],
  ['- `a\n- `x` <img src="x"> `y`'],
  ['<div>\n```\n\n````\n<img src="x">\n````'],
  ['```\ncut off', '```\n<img src="x">\n```'],
])('U3 nothing in %j is fetched or run by whatever opens the file', async (...texts) => {
  expect(await shown(...texts)).not.toMatch(/<(img|iframe|script|video|div)/)
})

test('code and formatting stay as they were written', async () => {
  const text = '**Use** `vec![1]` or `<b>`:\n\n````md\n```\n![a](b) <img>\n````\n\n> quoted'
  expect(await shown(text)).toContain(marked(text))
})

test('a cell stays in its row, whatever ends its lines', async () => {
  const label = { zh: '备注', en: 'Remark' }
  const table = { kind: 'table', columns: [{ key: 'a', label }], rows: [{ a: 'one\rtwo \r\n three\nfour' }] }
  const calls = [{ title: label, status: 'done', result: { blocks: [table] } }]
  const { base64 } = await markdownFile(
    'Title',
    [{ message: { role: 'assistant', text: '', attachments: [] }, calls }],
    'en',
  )
  expect(marked(Buffer.from(base64, 'base64').toString())).toContain('<td>one two three four</td>')
})

test('the file’s name is neither hidden nor broken by its title', async () => {
  expect((await markdownFile('../a\u0007b', [], 'en')).name).toBe('a b.md')
})
