import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { newNames } from '@main/mcp/tools/names'
import { legalName } from '@main/models/request/tools'
import { appWith, httpServer, tool } from './support/servers'

const reserved = new Set(['search_user'])
const nameAll = (server, originals) =>
  Object.fromEntries(newNames(server, originals, [], reserved).map(({ original, name }) => [original, name]))

test('Q1 keeps a legal name, cleans the others, and hashes a clash or an unreadable one', () => {
  expect(
    nameAll('weather', [
      'weather.search_local',
      'a.b',
      'a_b',
      'search_user',
      '查天气',
      '3d',
      'x'.repeat(128),
    ]),
  ).toEqual({
    'weather.search_local': 'weather_search_local',
    a_b: 'a_b',
    'a.b': expect.stringMatching(/^weather_a_b_[\da-f]{8}$/),
    search_user: expect.stringMatching(/^weather_search_user_[\da-f]{8}$/),
    查天气: expect.stringMatching(/^weather_[\da-f]{8}$/),
    '3d': expect.stringMatching(/^weather_3d_[\da-f]{8}$/),
    ['x'.repeat(128)]: expect.stringMatching(/^weather_x{47}_[\da-f]{8}$/),
  })
  expect(nameAll('天气', ['查询']).查询).toMatch(/^mcp_[\da-f]{8}$/)
})

test('Q1 every tool gets one legal name of its own, for good, and never a built-in one', () => {
  const word = fc.oneof(
    fc.constantFrom('search_user', 'search.user', 'a_b', 'a.b', 'a b', '查', '询'),
    fc.string({ unit: 'grapheme', minLength: 1, maxLength: 128, size: 'max' }),
  )
  const listings = fc.array(fc.tuple(word, fc.array(word, { maxLength: 8 })), { maxLength: 8 })
  const property = fc.property(listings, (rounds) => {
    const given = []
    for (const [server, originals] of [...rounds, ...rounds])
      given.push(...newNames(server, originals, given, reserved))
    const tools = new Set(
      rounds.flatMap(([server, originals]) =>
        originals.map((original) => JSON.stringify([server, original])),
      ),
    )
    expect(given).toHaveLength(tools.size)
    expect(new Set(given.map(({ name }) => name)).size).toBe(tools.size)
    expect(given.filter(({ name }) => !legalName.test(name) || reserved.has(name))).toEqual([])
  })
  fc.assert(property, { seed: 4, numRuns: 200 })
})

test('Q1 a name stays with its tool when the server that clashed with it is removed', async () => {
  const script = { tools: [tool('search'), tool('get_current_time'), tool('ask_expert')] }
  const [first, second] = [await httpServer(script), await httpServer(script)]
  const app = await appWith({ first, second })
  await app.tools(['mcp:first'])
  const names = async () =>
    (await app.tools(['mcp:second'])).filter(({ source }) => source === 'mcp:second').map(({ name }) => name)
  const given = await names()
  expect(given).toEqual(script.tools.map(({ name }) => expect.stringMatching(`^second_${name}_`)))

  await app.api('mcp.remove', { name: 'first' })
  await app.api('mcp.restart', { name: 'second' })
  expect(await names()).toEqual(given)
  await app.run(given[0])
  expect(second.received('tools/call')[0].message.params.name).toBe('search')
})
