import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { judge } from '@main/tools/filter'
import { matches } from '@shared/patterns'
import { rule } from '@main/tools/rules'
import { verbatim } from '@shared/phrase'

const read = { name: 'search_user', source: 'builtin', effect: 'read' }
const write = { name: 'delete_user', source: 'builtin', effect: 'write' }
const external = { name: 'echo', source: 'mcp:x', effect: 'external', definitionHash: 'v1' }
const ruled = (decision, pattern = '*', more = {}) => ({
  pattern,
  decision,
  scope: 'personal',
  owner: verbatim('me'),
  ...more,
})
const decisionOn = (tool, ...rules) => rule(tool, rules).decision

test('a pattern matches as the same regular expression would', () => {
  const text = (letters) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 7 })
  const agrees = fc.property(text('ab*'), text('ab'), (pattern, name) => {
    expect(matches(pattern, name)).toBe(new RegExp(`^${pattern.replaceAll('*', '.*')}$`).test(name))
  })
  fc.assert(agrees, { seed: 1, numRuns: 2000 })
})

test('built-in reads ship allowed, and all else asks', () => {
  const imported = { ...read, source: 'imported', definitionHash: 'v1' }
  expect([read, write, external, imported].map((tool) => decisionOn(tool))).toEqual([
    'allow',
    'ask',
    'ask',
    'ask',
  ])
})

test('deny beats ask beats allow, in any order and scope', () => {
  expect(decisionOn(read, ruled('allow'), ruled('ask', 'search_*', { scope: 'agent' }))).toBe('ask')
  expect(
    decisionOn(
      read,
      ruled('allow', 'search_user'),
      ruled('ask'),
      ruled('deny', '*_user', { scope: 'policy' }),
    ),
  ).toBe('deny')
})

test('no rule allows a write', () => {
  expect(decisionOn(write, ruled('allow'), ruled('allow', 'delete_user'))).toBe('ask')
})

test('an MCP tool is allowed only by the person, by name, as it was defined then', () => {
  expect(decisionOn(external, ruled('allow', 'echo', { definitionHash: 'v1' }))).toBe('allow')
  expect(decisionOn(external, ruled('allow', 'echo', { definitionHash: 'v0' }))).toBe('ask')
  expect(decisionOn(external, ruled('allow', '*', { definitionHash: 'v1' }))).toBe('ask')
  expect(decisionOn(external, ruled('allow', 'echo', { definitionHash: 'v1', scope: 'agent' }))).toBe('ask')
})

test.each([
  [['*:*:*'], null],
  [['system:user:*'], null],
  [['system:user:list'], 'no_permission'],
  [[], 'no_permission'],
])('holding %j, a tool that needs system:user:remove is hidden for: %s', (permissions, code) => {
  const tool = { ...write, access: { permissions: ['system:user:remove'] } }
  const { hidden } = judge(tool, { wants: () => true, rules: [], grants: { permissions, roles: [] } })
  expect(hidden?.code ?? null).toBe(code)
})
