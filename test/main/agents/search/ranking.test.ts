import { expect, test } from 'vitest'
import { buildIndex } from '@main/agents/search/ranking'
import { verbatim } from '@shared/phrase'
import { corpus, heldOut, tuning } from './corpus'

const search = buildIndex(corpus)
const firstFive = (text) =>
  search(text)
    .slice(0, 5)
    .map(({ name }) => name)
const found = (requests) => requests.filter(([text, right]) => firstFive(text).includes(right)).length

test('the right tool is in the first five hits as often as the manual says', () => {
  expect(corpus.length).toBeGreaterThanOrEqual(300)
  expect(found(tuning)).toBeGreaterThanOrEqual(2432)
  expect(found(heldOut)).toBeGreaterThanOrEqual(95)
})

test.each([
  ['a translation', '合并这几个 PDF', 'pdf_merge'],
  ['a hint', 'Do I need an umbrella?', 'get_weather'],
  ['a phrase', 'Roll back', 'k8s_rollback'],
  ['the form of a name', 'Show XYZ-41', 'jira_get_issue'],
  ['full-width and accented letters', 'ＬＩＳＴ résumés', 'recruit_resume_list'],
  ['the name of an argument', 'radius', 'maps_search_nearby'],
])('a tool is found by %s', (_, text, name) => {
  expect(firstFive(text).slice(0, 2)).toContain(name)
})

test('a word is not taken for another with the same stem', () => {
  expect(firstFive('training')).not.toContain('search_trains')
})

test.each([
  ['这套模具该保养了', '模具保养登记'],
  ['set the thermostat to 21', 'Sets a thermostat'],
  ['wipe the stolen laptop', 'Remotely wipes a laptop'],
])('a tool of a field that the glossary lacks is found by its own words: %s', (text, description) => {
  const tool = { name: 'x', title: verbatim('x'), description }
  expect(buildIndex([...corpus, tool])(text)[0]).toBe(tool)
})

test.each(['', '？！', 'the 的'])('%j finds nothing', (text) => {
  expect(search(text)).toEqual([])
})
