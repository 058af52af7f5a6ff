import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { verbatim } from '@shared/phrase'
import { layOutBatch } from '../../../src/renderer/approvals/batch-layout'

const approval = (subject, changes, effects = []) => ({
  preview: { subject, changes, effects },
  cautions: [],
})
const change = (label, after) => ({ label: verbatim(label), after })

test('what all rows share, and what their subjects already say, takes no column', () => {
  const { shared, columns } = layOutBatch([
    approval('林晓 (lin)', [
      change('name', '林晓'),
      change('login', 'lin'),
      change('dept', 'A'),
      change('post', 'P'),
    ]),
    approval('王雨 (wang)', [
      change('name', '王雨'),
      change('login', 'wang'),
      change('dept', 'B'),
      change('post', 'P'),
    ]),
  ])
  expect([shared.changes, columns]).toEqual([[change('post', 'P')], [verbatim('dept')]])
})

test('every change and effect of every row is shown, and none that is not its own', () => {
  const word = fc.constantFrom('a', 'b', 'c')
  const changes = fc.array(
    fc.record({ label: word.map(verbatim), before: word, after: word }, { requiredKeys: ['label'] }),
  )
  const approvals = fc.array(fc.tuple(changes, fc.array(word.map(verbatim))), { minLength: 1, maxLength: 4 })
  const setOf = (items) => new Set(items.map((item) => JSON.stringify(item)))
  fc.assert(
    fc.property(approvals, (given) => {
      const { shared, rows } = layOutBatch(given.map((row) => approval('subject', ...row)))
      given.forEach(([ownChanges, effects], index) => {
        expect(setOf([...shared.changes, ...rows[index].cells.flat()])).toEqual(setOf(ownChanges))
        expect(setOf([...shared.effects, ...rows[index].effects])).toEqual(setOf(effects))
      })
    }),
    { seed: 1 },
  )
})
