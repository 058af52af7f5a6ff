import * as fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { parseJson } from '@main/json'
import { eventParser } from '@main/models/stream/event-parser'

/** Each takes a string literal, or whatever else a server put in its place. */
const shapes = [
  (text) => `{"id":"c","choices":[{"index":0,"delta":{"content":${text}},"finish_reason":null}]}`,
  (text) => `{"choices": [{"delta": {"content": "", "reasoning_content": ${text}}}]}`,
  (text) => `{"choices":[{"delta":{"content":${text},"content":"one"}}]}`,
  (text) => `{"note":{"content":${text}},"choices":[{"delta":{"content":"one"}}]}`,
  (text) => `{"choices":[{"delta":{"reasoning":${text},"reasoning_details":[{"text":${text}}]}}]}`,
  (text) => `{"choices":[{"message":{"content":${text}}}]}`,
]
const literal = fc.oneof(
  { weight: 8, arbitrary: fc.string({ unit: 'binary', maxLength: 4 }).map((text) => JSON.stringify(text)) },
  fc.constantFrom('null', '7', '"a","refusal":"b"', '"\\u5468"', '"a\\"', '"', '', '"\n"', '["a"]'),
)

test('each event reads exactly as it would by itself', () => {
  const run = fc.tuple(fc.constantFrom(...shapes), fc.array(literal, { minLength: 30, maxLength: 50 }))
  fc.assert(
    fc.property(fc.array(run, { minLength: 1, maxLength: 3 }), (runs) => {
      const parse = eventParser()
      for (const data of runs.flatMap(([shape, literals]) => literals.map(shape)))
        expect(parse(data)).toEqual(parseJson(data))
    }),
    { seed: 9, numRuns: 150 },
  )
})

test('of events that differ only in their text, few are parsed whole', () => {
  const parse = eventParser()
  const spy = vi.spyOn(JSON, 'parse')
  for (let index = 0; index < 1000; index++) parse(shapes[0](`"word ${index}"`))
  const wholes = spy.mock.calls.filter(([source]) => source.startsWith('{'))
  spy.mockRestore()
  expect(wholes).toHaveLength(18)
})

test('an event of many megabytes is read, wherever in the reply it falls', () => {
  const parse = eventParser()
  for (let index = 0; index < 15; index++) parse(shapes[0](`"word ${index}"`))
  const [{ delta }] = parse(shapes[0](`"${'a'.repeat(10_000_000)}"`)).choices
  expect(delta.content).toHaveLength(10_000_000)
})
