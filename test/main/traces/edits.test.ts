import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { applyEdits, editsBetween, noParts, partsOf } from '@main/traces/requests/edits'

const piece = fc.constantFrom('a', '汉', '😀', '😁', '{"role":"user"', 'a'.repeat(5000))
const body = fc.array(piece).map((pieces) => pieces.join(''))

test('any run of requests comes back exactly from its stored edits', () => {
  fc.assert(
    fc.property(fc.array(body), (bodies) => {
      let parts = noParts
      for (const next of bodies) {
        parts = applyEdits(parts, JSON.parse(JSON.stringify(editsBetween(parts, partsOf(next)))))
        expect(parts.join('')).toBe(next)
      }
    }),
    { seed: 7 },
  )
})

test('a new tool and a new message store only themselves', () => {
  const before = partsOf('{"tools":[A],"messages":[{"role":"user"},B]}')
  const after = partsOf('{"tools":[A,X],"messages":[{"role":"user"},B,Y]}')
  expect(editsBetween(before, after).map(([, text]) => text)).toEqual([',X', ',Y'])
})
