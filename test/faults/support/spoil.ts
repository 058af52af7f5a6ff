import * as fc from 'fast-check'

const characters = ' \n\r\t\0\ufeff\ud800　中😀"\'\\%*,:#{}[]()<'
const words = '.. {{ }} ${ ${a} --- - *a &a !! </ 1e999 -1 __proto__ constructor toString null http:// $ref'
const awkward = fc.constantFrom('', ...characters, ...words.split(' '))
export const awkwardText = fc.string({ unit: fc.oneof(awkward, fc.string({ maxLength: 2 })), maxLength: 6 })

/** The sample, with a few runs of it cut out or written over. */
export function spoiltText(sample) {
  const edit = fc.tuple(fc.noBias(fc.nat(sample.length)), fc.nat(12), awkwardText)
  return fc
    .array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) =>
      edits.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), sample),
    )
}

const isNested = (value) => typeof value === 'object' && value !== null

const pathsIn = (value) =>
  isNested(value)
    ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])])
    : []

function replaced(value, [key, ...rest], change) {
  if (!isNested(value)) return value
  const entries = Object.entries(value).map((entry) => {
    if (entry[0] !== key) return entry
    return rest.length > 0
      ? [key, replaced(entry[1], rest, change)]
      : [change.key ?? key, 'value' in change ? change.value : entry[1]]
  })
  return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries)
}

/** The sample as JSON: spoilt as text, or well formed with other keys and values, which gets further into a parser. */
export function spoiltJson(sample) {
  const change = fc.oneof(
    fc.record({ key: fc.oneof(awkward, awkwardText) }),
    fc.record({ value: fc.oneof(awkward, awkwardText, fc.jsonValue({ maxDepth: 2 }), fc.constant([null])) }),
  )
  const edits = fc.array(fc.tuple(fc.noBias(fc.constantFrom(...pathsIn(sample))), change), {
    minLength: 1,
    maxLength: 2,
  })
  const wellFormed = edits.map((all) =>
    JSON.stringify(all.reduce((value, edit) => replaced(value, ...edit), sample)),
  )
  return fc.oneof(
    { weight: 3, arbitrary: wellFormed },
    { weight: 1, arbitrary: spoiltText(JSON.stringify(sample)) },
  )
}

export const fileOf = (name, content) => ({ name, base64: Buffer.from(content).toString('base64') })
