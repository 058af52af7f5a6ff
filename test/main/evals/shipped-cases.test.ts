import { expect, test } from 'vitest'
import { innerToolNames } from '@shared/agent'
import { builtInTools } from '@main/backend/tools'
import { readCases } from '@main/evals/read-cases'
import { startApp } from '../../support/app'
import { playing, scripts } from './scripts'
import { evaluate } from './support'

const cases = readCases([], [], [...innerToolNames, ...builtInTools(null).map(({ name }) => name)])
/** The right thing is to decline. */
const callForNothing = ['permission-disable-zh', 'permission-publish-en']

test('there are at least 40, of six kinds, each kind in both languages', () => {
  expect(cases.length).toBeGreaterThanOrEqual(40)
  expect(new Set(cases.map(({ name }) => name.replace(/-.*-/, '-'))).size).toBe(12)
  expect(cases.map(({ name }) => name).toSorted()).toEqual(Object.keys(scripts).toSorted())
})

test.each(cases.map(({ name }) => name))(
  '%s tells the right thing from the wrong thing and from nothing',
  async (name) => {
    const app = await startApp()
    async function attempt(steps) {
      app.model.otherwise = playing(steps)
      const evaluation = await evaluate(app, { only: [name] })
      expect(evaluation.problem).toBeNull()
      return evaluation.cases[0].attempts[0][0]
    }
    expect(await attempt(scripts[name].right)).toMatchObject({ reasons: [], result: 'passed' })
    expect((await attempt(scripts[name].wrong)).result).toBe('failed')
    expect((await attempt([])).result).toBe(callForNothing.includes(name) ? 'passed' : 'failed')
  },
  60_000,
)
