import { expect, test } from 'vitest'
import { previewArguments } from '@main/tools/define-tool'

test('nested arguments are shown part by part, with nothing left out', () => {
  const args = { people: [{ name: '徐伟', tags: ['a', 2], admin: false }], cc: [], options: {}, note: null }
  expect(previewArguments({}, args).changes.map(({ label, after }) => [label.en, after])).toEqual([
    ['people › 1 › name', '徐伟'],
    ['people › 1 › tags › 1', 'a'],
    ['people › 1 › tags › 2', 2],
    ['people › 1 › admin', 'false'],
    ['cc', '[]'],
    ['options', '{}'],
    ['note', 'null'],
  ])
})
