import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { phrase, verbatim } from '@shared/phrase'
import { harmless } from '@main/hosts/cli/harmless'
import { previewText } from '@main/hosts/cli/preview-text'

test('control characters are spelled out, and lines and tabs are kept', () => {
  expect(harmless('a\x1b[2J\rb\x9b\u202e\r\n\t好')).toBe('a\\u001b[2J\\u000db\\u009b\\u202e\n\t好')
})

test('JSON means the same once made harmless', () => {
  const text = fc.string({
    unit: fc.oneof(
      fc.constantFrom('\\', '\x7f', '\x9b', '\u202e'),
      fc.string({ unit: 'binary', maxLength: 1 }),
    ),
  })
  fc.assert(
    fc.property(text, (value) => void expect(JSON.parse(harmless(JSON.stringify(value)))).toBe(value)),
    { seed: 1 },
  )
})

test('a preview reads as before → after, and a value cannot pass for a line of it', () => {
  const changes = [
    { label: verbatim('Status'), before: phrase('正常', 'Active'), after: phrase('停用', 'Disabled') },
    { label: verbatim('Phone'), before: '139' },
    { label: verbatim('Note'), after: 'one\n  Role: none' },
  ]
  const preview = { subject: 'Li', changes, effects: [verbatim('Signs Li out')] }
  expect(previewText({ title: verbatim('Change a user'), approval: { preview, cautions: [] } }, 'en')).toBe(
    [
      'Change a user: Li',
      '  Status: Active → Disabled',
      '  Phone: 139 → (empty)',
      '  Note: one',
      '    |   Role: none',
      '  ! Signs Li out',
    ].join('\n'),
  )
})
