import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { evaluate } from '@main/flows/definition/expression'
import { readFlow } from '@main/flows/definition/read-flow'
import { fill } from '@main/flows/definition/template'
import { edgesToTake } from '@main/flows/run/position'
import { walk } from '@main/flows/run/walk'
import { startApp } from '../../support/app'
import { end, publish, rule, sourceOf } from './support'

const when = (condition) => ({ a: rule([{ to: 'end', when: condition }, 'end'], { n: '1' }), end })

test.each([
  ['an unknown node', { a: rule('nowhere'), end }, 'nodes.a.next.0.to', 'no node nowhere'],
  ['a name from the prototype', { a: rule('constructor'), end }, 'nodes.a.next.0.to', 'no node'],
  ['no way on', { a: rule([]) }, 'nodes.a', 'dead end'],
  ['only conditions', { a: rule({ to: 'end', when: 'true' }), end }, 'nodes.a.next', 'dead end'],
  ['an unbounded cycle', { a: rule('b'), b: rule(['a', 'end']), end }, 'nodes.b.next.0', 'no bound'],
  ['a node out of reach', { a: rule('end'), b: rule('end'), end }, 'nodes.b', 'No path'],
  ['a misspelt key', { a: { ...rule('end'), nxet: 1 }, end }, 'nodes.a.nxet', 'nxet'],
  ['bad syntax', when('a.n = 1'), 'nodes.a.next.0.when', 'cannot be read'],
  ['an unknown field', when('a.m == 1'), 'nodes.a.next.0.when', 'no field m'],
  ['an unknown function', when('require("fs")'), 'nodes.a.next.0.when', 'no function require'],
  ['a regular expression', when('input ~= "(a+)+"'), 'nodes.a.next.0.when', '~= is not supported'],
  ['an octal number', when('a.n > 010'), 'nodes.a.next.0.when', '010 is not supported'],
  ['a long expression', when(`${'('.repeat(300)}1${')'.repeat(300)}`), 'nodes.a.next.0.when', 'over 500'],
  ['an open slot', { a: publish('{{ input', 'end'), end }, 'nodes.a.arguments.notice_title', 'no }}'],
  [
    'an item with no list',
    { a: publish('{{ item }}', 'end'), end },
    'nodes.a.arguments.notice_title',
    'item',
  ],
])('%s is refused with its place', (_, nodes, path, words) => {
  expect(readFlow(sourceOf(nodes)).findings).toMatchObject([
    { severity: 'error', path, message: { en: expect.stringContaining(words) } },
  ])
})

test('a finding has the line and column where it is written', () => {
  const source = 'key: a\nname: A\nstart: a\nnodes:\n  a:\n    type: rule\n    next: b\n'
  expect(readFlow(source).findings).toMatchObject([{ line: 7, column: 5 }])
  expect(readFlow(`${source}  a: {}\n`).findings).toMatchObject([{ line: 8 }])
})

test.each(['', '[]', '&a [*a]', 'a: *b', '\t{', 'nodes: 3'])(
  '%j is refused, and nothing is thrown',
  (source) => {
    expect(readFlow(source)).toMatchObject({ flow: null, findings: { 0: { severity: 'error' } } })
  },
)

test('an expression reads own properties and nothing else', () => {
  const scope = { a: { rows: [{ id: 1 }, { id: 2 }] }, input: 'text' }
  const paths = [
    'constructor',
    '__proto__',
    'a.constructor.constructor',
    'input.length',
    'process',
    'a.toString',
  ]
  expect(paths.map((path) => evaluate(path, scope))).toEqual(paths.map(() => null))
  expect(evaluate('2 in a.rows.id and count(a.rows) == 2', scope)).toBe(true)
  expect(() => evaluate('constructor("return 1")', scope)).toThrow(/function/)
})

test('any text stays text, in a literal and in a value', () => {
  const texts = fc.oneof(fc.string(), fc.constantFrom('");throw 1;("', '{{ input }}', '${1}', '$&'))
  fc.assert(
    fc.property(texts, (text) => {
      expect(evaluate(`"${text.replaceAll(/["\\]/g, '\\$&')}"`, {})).toBe(text)
      expect(fill('<{{ input }}>', { input: text })).toBe(`<${text}>`)
    }),
    { seed: 7 },
  )
})

test('every flow that is accepted comes to its end', async () => {
  const edge = fc.record({
    to: fc.nat(5),
    when: fc.constantFrom('true', 'false'),
    max: fc.constantFrom(1, 2),
  })
  const graphs = fc.array(fc.array(edge, { maxLength: 2 }), { minLength: 6, maxLength: 6 })
  await fc.assert(
    fc.asyncProperty(graphs, fc.scheduler(), async (graph, scheduler) => {
      const nodes = graph.map((edges, at) => [
        `n${at}`,
        rule([
          ...edges.map(({ to, when, max }) => ({ to: `n${to}`, when, max: to <= at ? max : undefined })),
          { to: at === 5 ? 'end' : `n${at + 1}`, otherwise: true },
        ]),
      ])
      const { flow, findings } = readFlow(sourceOf({ ...Object.fromEntries(nodes), end }))
      expect(findings).toEqual([])
      const walker = {
        flow,
        guard: async () => null,
        begin: async (arrival, visits) => ({
          ...arrival,
          number: visits.length + 1,
          status: 'open',
          taken: [],
        }),
        async settle(visit, visits) {
          await scheduler.schedule(Promise.resolve())
          return {
            ...visit,
            status: 'done',
            output: { text: 'end' },
            taken: edgesToTake(flow, visit.node, visits, {}),
          }
        },
      }
      expect(await scheduler.waitFor(walk(walker, []))).toEqual({ status: 'done', answer: 'end' })
    }),
    { seed: 7, numRuns: 60 },
  )
})

test('a bad flow is not saved, a taken key is not overwritten, and a shipped flow can be reset', async () => {
  const app = await startApp()
  await expect(app.api('flow.save', { source: sourceOf({ a: rule('b') }) })).rejects.toThrow(
    /^Line \d+ \(nodes\.a\.next/,
  )
  const { source } = await app.api('flow.readFile', { file: await app.api('flow.export', { key: 'leaver' }) })
  await expect(app.api('flow.save', { source })).rejects.toMatchObject({ code: 'key_taken' })

  await app.api('flow.save', { source: `# Ours\n${source}`, replaces: 'leaver' })
  expect((await app.api('flow.list', {})).filter(({ edited }) => edited)).toMatchObject([{ key: 'leaver' }])
  await app.api('flow.remove', { key: 'leaver' })
  expect(await app.api('flow.source', { key: 'leaver' })).toEqual({ source })
})

test('a tool that the catalogue lacks is a warning', async () => {
  const app = await startApp()
  const source = sourceOf({ a: { type: 'tool', tool: 'make_tea', next: 'end' }, end })
  expect((await app.api('flow.check', { source })).findings).toMatchObject([
    { severity: 'warning', path: 'nodes.a.tool' },
  ])
})

test.each([
  ['```yaml\nkey: a\n```', 'remove this line'],
  ['key:\u00a0a\nname: A', 'non-breaking'],
  ['key：a\nname: A', 'full-width colon'],
  ['', 'This is no flow'],
  [sourceOf({ end: { type: 'end' } }), 'A value for message is missing'],
])('the cause of a fault in %j is named', (source, words) => {
  expect(readFlow(source).findings[0].message.en).toContain(words)
})
