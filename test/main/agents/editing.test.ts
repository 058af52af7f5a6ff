import { expect, test } from 'vitest'
import { shippedAgents } from '@main/agents/shipped/agents'
import { localIdentity } from '@shared/identity'
import { expert, pack, skill, startAgents } from './fixtures'

const versions = async (api, key) =>
  (await api('agent.prompts', { key })).map(({ version, prompt }) => [version, prompt])

test('only a changed prompt is a new version, and a roll-back loses none', async () => {
  const { api, assembly } = await startAgents()
  await api('agent.save', { agent: expert('e', { prompt: 'one' }) })
  await api('agent.save', { agent: expert('e', { prompt: 'one', maxSteps: 2 }) })
  await api('agent.save', { agent: expert('e', { prompt: 'two', maxSteps: 2 }) })
  await api('agent.rollBack', { key: 'e', version: 1 })
  expect(await versions(api, 'e')).toEqual([
    [3, 'one'],
    [2, 'two'],
    [1, 'one'],
  ])
  expect(await assembly([], { expertKey: 'e' })).toMatchObject({
    system: 'one',
    agent: { maxSteps: 2, promptVersion: 3 },
  })
  await expect(api('agent.rollBack', { key: 'e', version: 9 })).rejects.toThrow('no version 9')
})

test('a shipped agent is edited and reset, and its history keeps both', async () => {
  const { api } = await startAgents()
  const [shipped] = shippedAgents
  const entry = async () => (await api('library.list')).agents.find(({ key }) => key === 'z')
  await api('agent.save', { agent: { ...shipped, prompt: 'mine' } })
  expect(await entry()).toMatchObject({ origin: 'shipped', edited: true, promptVersion: 2 })
  await api('library.remove', { kind: 'agent', key: 'z' })
  expect(await entry()).toMatchObject({ prompt: shipped.prompt, edited: false, promptVersion: 3 })
  expect(await versions(api, 'z')).toEqual([
    [3, shipped.prompt],
    [2, 'mine'],
    [1, shipped.prompt],
  ])
})

test('a deleted agent leaves no history to the next one with its key', async () => {
  const { api } = await startAgents()
  await api('agent.save', { agent: expert('e', { prompt: 'old' }) })
  await api('library.remove', { kind: 'agent', key: 'e' })
  await api('agent.save', { agent: expert('e', { prompt: 'new' }), isNew: true })
  expect(await versions(api, 'e')).toEqual([[1, 'new']])
})

test('something new never takes the place of what has its key', async () => {
  const { api } = await startAgents()
  await api('skill.save', { skill: skill('s') })
  const taken = { code: 'key_taken' }
  await expect(api('agent.save', { agent: expert('people'), isNew: true })).rejects.toMatchObject(taken)
  await expect(api('pack.save', { pack: pack('notices', []), isNew: true })).rejects.toMatchObject(taken)
  await expect(api('skill.save', { skill: skill('s'), isNew: true })).rejects.toMatchObject(taken)
})

test('saved sets and the default belong to one identity', async () => {
  const { api, defaultResources } = await startAgents()
  const other = { id: 'other', kind: 'backend' }
  await api('resourceSet.save', { name: '人事', resources: ['pack:people'] })
  await api('resourceSet.setDefault', { resources: ['tool:a'] })
  await api('resourceSet.remove', { name: '人事' }, other)
  expect(await api('resourceSet.list')).toEqual([{ name: '人事', resources: ['pack:people'] }])
  expect(await api('resourceSet.list', {}, other)).toEqual([])
  expect(await defaultResources(localIdentity)).toEqual(['tool:a'])
  expect(await defaultResources(other)).toEqual(['pack:back-office'])
})
