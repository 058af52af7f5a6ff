import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { simplifySchema } from '@main/models/request/schemas'

const holding = (a, more) => ({ type: 'object', properties: { a }, ...more })
const simplified = (a, dialect, more) => simplifySchema(holding(a, more), dialect).properties.a

test('Q3 missing items and properties are filled in at every depth, on a copy', () => {
  const original = holding({
    anyOf: [{ type: ['array', 'null'] }, { type: 'array', items: { type: 'object' } }],
  })
  const before = structuredClone(original)
  expect(simplifySchema(original, 'full').properties.a.anyOf).toEqual([
    { type: ['array', 'null'], items: {} },
    { type: 'array', items: { type: 'object', properties: {} } },
  ])
  expect(original).toEqual(before)
  expect(simplifySchema({}, 'full')).toEqual({ type: 'object', properties: {} })
})

test('Q3 alternatives at the top become one object', () => {
  const either = { oneOf: [holding({ type: 'string' }, { required: ['a'] }), { properties: { b: {} } }] }
  expect(simplifySchema(either, 'full')).toEqual({
    type: 'object',
    properties: { a: { type: 'string' }, b: {} },
  })
})

test.each([
  [
    { type: 'integer', exclusiveMinimum: 0 },
    { type: 'integer', description: '(exclusiveMinimum: 0)' },
  ],
  [
    { type: 'integer', enum: [1, 2], description: 'Kind' },
    { type: 'integer', description: 'Kind (enum: [1,2])' },
  ],
  [
    { type: ['string', 'null'], format: 'uri' },
    { type: 'string', description: '(format: "uri")' },
  ],
  [{ anyOf: [{ type: 'string' }, { type: 'null' }] }, { type: 'string' }],
  [
    { type: 'object', additionalProperties: false, required: ['gone'] },
    { type: 'object', properties: {}, required: [] },
  ],
])('Q4 the basic dialect says %j as %j', (schema, expected) => {
  expect(simplified(schema, 'basic')).toEqual(expected)
})

test('Q4 a property named like a keyword is kept', () => {
  const properties = { const: { type: 'string' }, format: { type: 'string' }, $ref: { type: 'string' } }
  expect(simplifySchema({ type: 'object', properties }, 'basic').properties).toEqual(properties)
})

test.each([
  [
    { $ref: '#/$defs/id', description: 'Who' },
    { type: 'string', description: 'Who' },
  ],
  [
    { type: 'array', items: [{ type: 'string' }] },
    { type: 'array', items: { type: 'string' } },
  ],
  [{ type: 'string', anyOf: [{ minLength: 1 }] }, { anyOf: [{ type: 'string', minLength: 1 }] }],
  [{ allOf: [{ $ref: '#/$defs/id' }] }, { type: 'string' }],
])('Q4 the inlined dialect says %j as %j', (schema, expected) => {
  expect(simplified(schema, 'inlined', { $defs: { id: { type: 'string' } } })).toEqual(expected)
})

test('Q4 a schema that refers to itself many times stays small', () => {
  const properties = Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`p${n}`, { $ref: '#' }]))
  const json = JSON.stringify(simplifySchema({ type: 'object', properties }, 'inlined'))
  expect(json).not.toContain('$ref')
  expect(json.length).toBeLessThan(300_000)
})

test('any object is simplified to an object schema', () => {
  const keyword = fc.constantFrom(
    ...'type properties items anyOf allOf oneOf $ref $defs required enum const'.split(' '),
  )
  const { schema } = fc.letrec((tie) => ({
    schema: fc.dictionary(keyword, tie('value'), { maxKeys: 4 }),
    value: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(null, true, 1, 'array', 'object', '#', '#/items/0'),
      fc.array(tie('value'), { maxLength: 2 }),
      tie('schema'),
    ),
  }))
  fc.assert(
    fc.property(schema, fc.constantFrom('full', 'inlined', 'basic'), (original, dialect) => {
      expect(simplifySchema(original, dialect)).toMatchObject({ type: 'object', properties: {} })
    }),
    { seed: 20270104, numRuns: 500 },
  )
})
