import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { builtInTools } from '@main/backend/tools'
import { entriesOf, readEntries } from '../../../src/renderer/commands/entries'
import { fieldsOf } from '../../../src/renderer/commands/fields'

const fieldFor = (schema, more) => fieldsOf({ type: 'object', properties: { x: schema }, ...more })
const read = (schema, texts, more) => readEntries(fieldFor(schema, more), { '/x': texts })

test('no built-in tool needs JSON typed, and each field has a label in both languages', () => {
  const fields = builtInTools(null).flatMap(({ schema }) => fieldsOf(schema))
  expect(fields.filter(({ control, label }) => control.kind === 'json' || label.zh === label.en)).toEqual([])
})

test.each([
  ['text', { anyOf: [{ type: 'string' }, { type: 'null' }] }],
  ['integer', { type: ['integer', 'null'] }],
  ['choice', { allOf: [{ $ref: '#/$defs/colour' }] }],
  [
    'choice',
    {
      oneOf: [
        { const: 1, title: 'One' },
        { const: 2, title: 'Two' },
      ],
    },
  ],
  ['choice', { type: 'array', items: { anyOf: [{ const: 'a', title: 'A' }] } }],
  ['picker', { type: 'array', items: { type: 'string' }, 'x-picker': 'user' }],
  ['group', { $ref: '#' }],
  ['json', { type: 'array', items: { type: 'object', properties: { a: { type: 'string' } } } }],
  ['json', true],
])('a %s control for %j', (kind, schema) => {
  expect(fieldFor(schema, { $defs: { colour: { enum: ['red', 'blue'] } } })[0].control.kind).toBe(kind)
})

test.each([
  [{ type: 'string' }, ['007'], '007'],
  [{ type: 'string' }, ['  '], undefined],
  [{ type: 'integer' }, ['１２'], 12],
  [{ type: 'boolean' }, ['false'], false],
  [{ enum: [0, 1] }, ['0'], 0],
  [{ type: 'array', items: { type: 'number' } }, ['1.5', '', '2'], [1.5, 2]],
])('%j with %j gives %j', (schema, texts, value) => {
  expect(read(schema, texts)).toEqual({ values: { x: value }, faults: {} })
})

test.each([
  [{ type: 'string' }, [''], 'required'],
  [{ type: 'integer' }, ['1.5'], 'integer'],
  [{ type: 'integer' }, ['1761100000000000001'], 'tooLong'],
  [{ type: 'number', maximum: 5 }, ['6'], 'maximum'],
  [{ type: 'string', minLength: 2 }, ['𠮷'], 'minLength'],
  [{ type: 'object' }, ['{'], 'json'],
])('%j with %j is refused as %s', (schema, texts, kind) => {
  expect(read(schema, texts, { required: ['x'] }).faults['/x'].kind).toBe(kind)
})

test('an optional group that is left empty demands nothing, and values come back as they went in', () => {
  const fields = fieldFor({
    type: 'object',
    properties: { a: { type: 'string' }, b: { enum: ['p', 'q'] } },
    required: ['a'],
  })
  expect(readEntries(fields, {})).toEqual({ values: {}, faults: {} })
  const values = { x: { a: 'text', b: 'q' } }
  expect(readEntries(fields, entriesOf(fields, values)).values).toEqual(values)
})

test('any JSON in place of a schema still makes a form', () => {
  const keyword = fc.constantFrom(
    'type',
    'enum',
    'items',
    'anyOf',
    'allOf',
    '$ref',
    'properties',
    'required',
    'default',
  )
  const property = fc.property(fc.dictionary(keyword, fc.jsonValue()), (schema) => {
    const fields = fieldFor(schema)
    expect(readEntries(fields, entriesOf(fields, {}))).toHaveProperty('values')
  })
  fc.assert(property, { seed: 1, numRuns: 200 })
})
