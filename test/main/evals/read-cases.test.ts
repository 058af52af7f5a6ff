import { expect, test } from 'vitest'
import { readCases } from '@main/evals/read-cases'
import { casesFile, disableClerk, fileOf } from './support'

const read = (file, only = []) => readCases([file], only, ['get_user', 'disable_user'])
const withExpect = (expect) => casesFile({ ...disableClerk, expect })
const yaml = `cases:
  - name: a
    ask: 查一下
    expect:
      calls: [{ arguments: { user_id: 1874250112419430501, code: 007, page: 2 } }]
`

test('a long id and a leading zero stay as written, with a byte-order mark and CRLF too', () => {
  const [{ ask, expect: expected }] = read(fileOf(`\ufeff${yaml.replaceAll('\n', '\r\n')}`))
  expect([ask, expected.calls[0].arguments]).toEqual([
    ['查一下'],
    { user_id: '1874250112419430501', code: '007', page: 2 },
  ])
})

test('all 500 cases of a file can share one anchor', () => {
  const lines = Array.from(
    { length: 500 },
    (_, index) => `  - { name: c${index}, ask: a, expect: ${index ? '*same' : '&same { never: get_user }'} }`,
  )
  expect(read(fileOf(`cases:\n${lines.join('\n')}`)).map((each) => each.expect.never[0])).toEqual(
    Array(500).fill('get_user'),
  )
})

test.each([
  ['broken YAML', fileOf('cases:\n  - name: [a\n'), /cases.yaml: not valid YAML.*line 3/],
  ['an empty file', fileOf(''), /cases.yaml: .*expected object/],
  ['an alias that holds itself', fileOf('cases: &a [*a]'), /not valid YAML/],
  [
    'aliases that multiply it',
    fileOf(`cases: [&a ${'x'.repeat(200_000)}${', *a'.repeat(60)}]`),
    /aliases come to over 10 MB/,
  ],
  ['a slip in a key', withExpect({ chnages: [] }), /cases.0.expect: .*chnages/],
  ['a slip in a tool', withExpect({ never: 'disable_usr' }), /no built-in tool is named disable_usr/],
  [
    'a slip in a field',
    withExpect({ changes: [{ record: 'user', after: { state: 'x' } }] }),
    /no field state/,
  ],
  ['a change with no sides', withExpect({ changes: [{ record: 'user' }] }), /before, after or both/],
  ['a name used twice', casesFile(disableClerk, disableClerk), /used twice/],
  ['a file past the limit', fileOf(' '.repeat(1_000_001)), /over 1 MB/],
])('%s is refused with its cause', (_, file, message) => {
  expect(() => read(file)).toThrow(message)
})

test('a pattern picks cases, and one that picks none is refused', () => {
  const file = casesFile(disableClerk, { ...disableClerk, name: 'other' })
  expect(read(file, ['dis*']).map(({ name }) => name)).toEqual(['disable-clerk'])
  expect(() => read(file, ['dis*', 'x'])).toThrow('Case x: there is none')
})
