import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { Failure } from '@main/models/failure/failure'
import { ChatAssembler } from '@main/models/stream/chat'
import { readReply } from '@main/models/stream/read'
import { ResponsesAssembler } from '@main/models/stream/responses'
import { delta, eventText, finish, fragment, say } from './harness'

const seeded = { seed: 20270104, numRuns: 400 }
const watchdog = { heard() {}, done() {}, signal: new AbortController().signal }

/** Cuts a list into runs whose lengths go round `sizes`. */
function cut(items, sizes) {
  const runs = []
  for (let at = 0; at < items.length; at += runs.at(-1).length) {
    runs.push(items.slice(at, at + sizes[runs.length % sizes.length]))
  }
  return runs
}

async function read(chunks, byteSizes = [Infinity], lineEnd = '\n') {
  const bytes = Buffer.from(eventText(chunks).replaceAll('\n', lineEnd))
  const delivered = { text: '', reasoning: '' }
  const assembler = new ChatAssembler((kind, text) => (delivered[kind] += text))
  const reply = await readReply({ body: cut(bytes, byteSizes) }, assembler, watchdog)
  return { ...reply, delivered }
}

const sizes = (max) => fc.array(fc.integer({ min: 1, max }), { minLength: 1, maxLength: 8 })
const awkwardText = fc
  .array(
    fc.constantFrom(
      '<think>',
      '</think>',
      '<',
      '</',
      'think>',
      '`',
      '```',
      ' ',
      '\n',
      '停电',
      '😀',
      'a',
      '{',
      '}',
    ),
  )
  .map((pieces) => pieces.join(''))
const argumentsText = fc
  .dictionary(fc.string(), fc.oneof(awkwardText, fc.jsonValue({ maxDepth: 2 })), { maxKeys: 3 })
  .map((value) => JSON.stringify(value))

/** How servers label the first and the later fragments of call number `n`. */
const habits = [
  (n, name, first) => (first ? [n, `id${n}`, name] : [n, undefined, undefined]),
  (n, name, first) => (first ? [0, `id${n}`, name] : [0, '', '']),
  (n, name, first) => (first ? [undefined, `id${n}`, name] : [undefined, undefined, undefined]),
  (n, name) => [n, `id${n}`, name],
  (n, name) => [undefined, `id${n}`, name],
]

test('any split into deltas and into bytes gives the same reply', async () => {
  const reply = fc.record({
    reasoning: awkwardText,
    content: awkwardText,
    calls: fc.array(fc.tuple(fc.constantFrom('ls', 'cat'), argumentsText), { maxLength: 3 }),
  })
  const splitting = fc.tuple(fc.constantFrom(...habits), sizes(9), sizes(120), fc.constantFrom('\n', '\r\n'))
  const chunksOf = ({ reasoning, content, calls }, habit, lengths) => [
    ...cut(reasoning, lengths).map((piece) => delta({ reasoning_content: piece })),
    ...cut(content, lengths).map(say),
    ...calls.flatMap(([name, json], n) =>
      cut(json, lengths).map((piece, at) => fragment(...habit(n, name, at === 0), piece)),
    ),
    finish(),
  ]
  await fc.assert(
    fc.asyncProperty(reply, splitting, async (written, [habit, lengths, byteSizes, lineEnd]) => {
      const whole = await read(chunksOf(written, habits[0], [Infinity]))
      expect(await read(chunksOf(written, habit, lengths), byteSizes, lineEnd)).toEqual(whole)
      expect(whole.calls.map((call) => [call.name, call.arguments])).toEqual(written.calls)
    }),
    seeded,
  )
})

test.each([ChatAssembler, ResponsesAssembler])('%o turns any JSON into a reply or a Failure', (Assembler) => {
  const field = fc.constantFrom(
    ...'choices delta message content tool_calls function arguments name id index usage error'.split(' '),
    ...'finish_reason reasoning_details type response output item summary'.split(' '),
  )
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 6 },
      fc.constantFrom(null, 0, -1, true, '', 'stop', '{', 'response.completed', 'function_call', 'message'),
      fc.array(tie('value'), { maxLength: 2 }),
      fc.dictionary(field, tie('value'), { maxKeys: 4 }),
    ),
  }))
  const outcomeOf = (events) => {
    const assembler = new Assembler(() => {})
    try {
      for (const event of events) assembler.push(event)
      return typeof assembler.end().text === 'string'
    } catch (error) {
      return error instanceof Failure
    }
  }
  const event = fc.oneof(
    value,
    value.map((fields) => delta(fields, 'stop')),
  )
  fc.assert(
    fc.property(fc.array(event), (events) => void expect(outcomeOf(events)).toBe(true)),
    seeded,
  )
})

test('20,000 fragments of text and of arguments arrive whole', async () => {
  const many = (chunk) => Array.from({ length: 20_000 }, () => chunk)
  const reply = await read(
    [
      ...many(say('字')),
      fragment(0, 'a', 'ls', '{"a":"'),
      ...many(fragment(0, 'a', 'ls', '{}')),
      fragment(0, 'a', 'ls', '"}'),
      finish(),
    ],
    [65_536],
  )
  expect(reply.text).toBe('字'.repeat(20_000))
  expect(JSON.parse(reply.calls[0].arguments).a).toHaveLength(40_000)
})
