import { createHash } from 'node:crypto'
import { expect, test } from 'vitest'
import { assemblyKey } from '@main/agents/fingerprint'
import { maxAssemblies } from '@main/agents/registry'
import { policyRules } from '@main/tools/rules'
import { temporaryFolder } from '../../support/app'
import { expert, pack, skill, startAgents, tool } from './fixtures'

test('a key holds the agent and the first 8 bytes of the hash of the sorted set', () => {
  const signature = createHash('sha256').update('pack:p\ntool:a').digest().subarray(0, 8).toString('hex')
  expect(assemblyKey('z', ['tool:a', 'pack:p', 'tool:a'])).toBe(`z#R:${signature}`)
  expect(assemblyKey('people', ['pack:p', 'tool:a'])).toBe(`people#__expert__#R:${signature}`)
})

test('A → B → A gives the first assembly again, in whatever order the set comes', async () => {
  const { assembly } = await startAgents()
  const first = await assembly(['tool:a', 'tool:b'])
  const other = await assembly(['tool:a'])
  expect(other).not.toBe(first)
  expect(other.model).toBe(first.model)
  expect(await assembly(['tool:b', 'tool:a'])).toBe(first)
})

test('identities share no assembly', async () => {
  const { assembly } = await startAgents()
  expect(await assembly([], { identity: { id: 'other', kind: 'backend' } })).not.toBe(await assembly([]))
})

test('first uses at once build once, and keep one hold', async () => {
  const { assembly, world } = await startAgents()
  const built = await Promise.all([1, 2, 3].map(() => assembly(['tool:a'])))
  expect(new Set(built).size).toBe(1)
  expect(world.holds).toBe(1)
})

test.each(
  Object.entries({
    definition: ({ api }) => api('agent.save', { agent: expert('z', { maxSteps: 3 }) }),
    prompt: ({ api }) => api('agent.save', { agent: expert('z', { prompt: 'Another.' }) }),
    model: ({ world }) => (world.model = { ...world.model, fingerprint: 'two' }),
    rule: ({ world }) => (world.rules = policyRules(['a'])),
    permission: ({ world }) => (world.grants = { permissions: ['x'], roles: [] }),
    skill: ({ api }) => api('skill.save', { skill: skill('s', { body: 'Other steps.' }) }),
    pack: ({ api }) => api('pack.save', { pack: pack('p', ['tool:a', 'tool:b', 'skill:s']) }),
    'tool’s description': ({ world }) => (world.tools = [tool('a', { description: 'New.' }), tool('b')]),
    'tool’s schema': ({ world }) => (world.tools = [tool('a', { schema: { type: 'object' } }), tool('b')]),
    'tool’s state': ({ world }) => (world.tools = [tool('a', { unavailable: { code: 'down' } }), tool('b')]),
  }),
)('a changed %s rebuilds the assembly, once', async (_, change) => {
  const agents = await startAgents([tool('a'), tool('b')])
  await agents.api('agent.save', { agent: expert('z') })
  await agents.api('skill.save', { skill: skill('s') })
  await agents.api('pack.save', { pack: pack('p', ['tool:a', 'skill:s']) })
  const before = await agents.assembly(['pack:p'])
  await change(agents)
  const after = await agents.assembly(['pack:p'])
  expect(after).not.toBe(before)
  expect(await agents.assembly(['pack:p'])).toBe(after)
  expect(agents.world.holds).toBe(1)
})

test('equal tools listed afresh, and an edit to something that is not in it, rebuild nothing', async () => {
  const { assembly, api, world } = await startAgents([tool('a')])
  await api('agent.save', { agent: expert('other') })
  const before = await assembly(['tool:a'])
  world.tools = [tool('a')]
  await api('agent.save', { agent: expert('other', { prompt: 'Changed.' }) })
  expect(await assembly(['tool:a'])).toBe(before)
})

test('an edit by another process is seen', async () => {
  const folder = temporaryFolder()
  const [one, two] = [await startAgents([], folder), await startAgents([], folder)]
  await one.assembly([])
  await two.api('agent.save', { agent: expert('z', { prompt: 'From elsewhere.' }) })
  expect((await one.assembly([])).system).toBe('From elsewhere.')
})

test('the cache is bounded, and an evicted assembly stays open until its last lease is back', async () => {
  const { acquire, assembly, world, close } = await startAgents()
  const [first, second] = [await acquire(['tool:a']), await acquire(['tool:a'])]
  for (let n = 0; n < maxAssemblies * 2; n++) await assembly([`tool:${n}`])
  expect(world.holds).toBe(maxAssemblies + 1)
  first.release()
  first.release()
  expect(world.holds).toBe(maxAssemblies + 1)
  second.release()
  expect(world.holds).toBe(maxAssemblies)
  close()
  expect(world.holds).toBe(0)
})

test('a build that fails leaves no hold', async () => {
  const { acquire, world } = await startAgents()
  world.rules = undefined
  await expect(acquire([])).rejects.toThrow(TypeError)
  await expect(acquire([], { expertKey: 'gone' })).rejects.toMatchObject({ code: 'unknown_expert' })
  expect(world.holds).toBe(0)
})
