import { expect, test } from 'vitest'
import { offerOf } from '@main/agents/offers'
import { localIdentity } from '@shared/identity'
import { verbatim } from '@shared/phrase'
import { expert, mcpTool, pack, skill, startAgents, tool } from './fixtures'

const catalogue = [tool('get_current_time'), tool('a'), tool('b'), mcpTool('s', 'x'), mcpTool('s', 'y')]

test('the default set brings every built-in tool and the experts, and no MCP tool', async () => {
  const { offered, defaultResources } = await startAgents(catalogue)
  expect(await offered(await defaultResources(localIdentity))).toEqual([
    'get_current_time',
    'a',
    'b',
    'ask_expert',
    'offer_resource',
  ])
})

test('an edited back-office pack still holds every built-in tool', async () => {
  const { offered, api } = await startAgents(catalogue)
  await api('pack.save', { pack: pack('back-office', []) })
  expect(await offered(['pack:back-office'])).toEqual(expect.arrayContaining(['a', 'b']))
})

test('inner tools are there only when they have something to do', async () => {
  const { offered } = await startAgents(catalogue)
  expect(await offered([])).toEqual(['get_current_time', 'offer_resource'])
  const { offered: withAllOn } = await startAgents([tool('a')])
  expect(await withAllOn(['pack:back-office'])).toEqual(['a', 'ask_expert'])
})

test('picking a server, one of its tools or a skill is enough to bring the tools', async () => {
  const { offered, api } = await startAgents(catalogue)
  await api('skill.save', { skill: skill('k', { tools: ['b'] }) })
  expect(await offered(['mcp:s'])).toEqual(['get_current_time', 'x', 'y', 'offer_resource'])
  expect(await offered(['mcp:s/y'])).toEqual(['get_current_time', 'y', 'offer_resource'])
  expect(await offered(['skill:k'])).toEqual(['get_current_time', 'b', 'load_skill', 'offer_resource'])
})

test('an expert gets its own tools and what was picked singly, and nothing of a pack', async () => {
  const { offered, api } = await startAgents(catalogue)
  await api('agent.save', { agent: expert('e', { tools: ['get_*'] }) })
  await api('agent.save', { agent: expert('bare') })
  await api('pack.save', { pack: pack('p', ['tool:a', 'mcp:s', 'expert:e']) })
  expect(await offered(['pack:p', 'tool:b', 'mcp:s/x'], { expertKey: 'e' })).toEqual([
    'get_current_time',
    'b',
    'x',
  ])
  expect(await offered(['pack:p'], { expertKey: 'bare' })).toEqual([])
})

test('a deny list beats the set, and holds for inner tools too', async () => {
  const { offered, api } = await startAgents(catalogue)
  await api('agent.save', { agent: expert('z', { deniedTools: ['a', 'ask_*', 'offer_resource'] }) })
  expect(await offered(['pack:back-office'])).toEqual(['get_current_time', 'b'])
})

test('a skill filter keeps a skill and its tools from an agent, and says so', async () => {
  const { assembly, api } = await startAgents(catalogue)
  await api('skill.save', { skill: skill('hr-leave') })
  await api('skill.save', { skill: skill('it-vpn', { tools: ['b'] }) })
  await api('agent.save', { agent: expert('z', { skillFilter: ['hr-*'] }) })
  const { system, toolset } = await assembly(['skill:hr-leave', 'skill:it-vpn'])
  expect(system).toContain('hr-leave')
  expect(system).not.toContain('it-vpn')
  expect(toolset.verdicts.get('b').hidden.code).toBe('not_in_set')
  expect((await api('resource.list')).find(({ resource }) => resource === 'skill:it-vpn').obstacle.code).toBe(
    'skill_filter',
  )
})

test('packs that hold each other are opened once', async () => {
  const { offered, api } = await startAgents(catalogue)
  await api('pack.save', { pack: pack('p', ['pack:q', 'tool:a']) })
  await api('pack.save', { pack: pack('q', ['pack:p', 'tool:b']) })
  expect(await offered(['pack:p'])).toEqual(expect.arrayContaining(['a', 'b']))
})

test('unknown and deleted resources are named, and the rest works', async () => {
  const unstarted = tool('mcp:new', {
    source: 'mcp:new',
    resources: ['mcp:new'],
    unavailable: { code: 'mcp_not_started' },
  })
  const { offered, api } = await startAgents([...catalogue, unstarted])
  await api('agent.save', { agent: expert('gone') })
  await api('pack.save', { pack: pack('p', ['expert:gone', 'tool:x']) })
  await api('library.remove', { kind: 'agent', key: 'gone' })
  const unknown = ['pack:no', 'tool:no', 'skill:no', 'mcp:no', 'mcp:s/no', 'expert:z']
  const resources = ['tool:a', 'pack:p', 'mcp:new', 'mcp:new/any', ...unknown]
  expect(await api('resource.unknown', { resources })).toEqual([...unknown, 'expert:gone'])
  expect(await offered(resources)).toEqual(['get_current_time', 'a', 'x', 'offer_resource'])
})

test('every hidden tool is listed with its own reason', async () => {
  const down = { code: 'mcp_down', message: verbatim('The server is down.') }
  const { listTools, world, api } = await startAgents([
    tool('on'),
    tool('off'),
    tool('denied'),
    tool('guarded', { access: { permissions: ['system:user:list'] } }),
    mcpTool('s', 'down', { unavailable: down }),
  ])
  world.grants = { permissions: [], roles: [] }
  await api('agent.save', { agent: expert('z', { deniedTools: ['den*'] }) })
  for (const connect of [false, true]) {
    const listing = await listTools(
      localIdentity,
      ['tool:on', 'tool:denied', 'tool:guarded', 'mcp:s'],
      connect,
    )
    expect(Object.fromEntries(listing.map(({ name, hidden }) => [name, hidden?.message.en]))).toEqual({
      on: undefined,
      off: expect.stringContaining('not switched on'),
      denied: expect.stringContaining('den*'),
      guarded: expect.stringContaining('system:user:list'),
      down: 'The server is down.',
      offer_resource: undefined,
    })
  }
})

test('a server or a pack costs what its tools do', async () => {
  const { api } = await startAgents(catalogue)
  await api('pack.save', { pack: pack('p', ['tool:a', 'mcp:s']) })
  const cost = Object.fromEntries(
    (await api('resource.list')).map(({ resource, tokens }) => [resource, tokens]),
  )
  expect(cost['tool:a']).toBeGreaterThan(10)
  expect(cost['mcp:s']).toBe(cost['mcp:s/x'] + cost['mcp:s/y'])
  expect(cost['pack:p']).toBe(cost['tool:a'] + cost['mcp:s'])
})

test('a catalogue tool cannot pass for an inner one', async () => {
  const { assembly } = await startAgents([mcpTool('s', 'ask_expert')])
  expect((await assembly(['mcp:s', 'expert:people'])).toolset.verdicts.get('ask_expert').tool.effect).toBe(
    'delegate',
  )
})

test('an offer loses what only forms need, and keeps an argument or a value of the same name', () => {
  const properties = {
    $schema: { type: 'string', 'x-label': {} },
    ids: { items: { 'x-picker': 'user', 'x-choices': [] }, default: { $schema: 1 } },
  }
  expect(offerOf(tool('t', { schema: { $schema: 'draft', properties } })).parameters).toEqual({
    properties: { $schema: { type: 'string' }, ids: { items: {}, default: { $schema: 1 } } },
  })
})
