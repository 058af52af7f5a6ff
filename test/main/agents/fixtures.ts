import { onTestFinished } from 'vitest'
import { createAgents } from '@main/agents/agents'
import { EventBus } from '@main/event-bus'
import { noPolicy } from '@main/policy/policy'
import { openDatabase } from '@main/store/open'
import { Catalogue } from '@main/tools/catalogue'
import { agentDefaults } from '@shared/agent'
import { localIdentity } from '@shared/identity'
import { verbatim } from '@shared/phrase'

export const tool = (name, more = {}) => ({
  name,
  title: verbatim(name),
  description: `Does ${name}.`,
  source: 'builtin',
  effect: 'read',
  schema: { type: 'object', properties: {} },
  ...more,
})

export const mcpTool = (server, name, more = {}) =>
  tool(name, {
    source: `mcp:${server}`,
    effect: 'external',
    resources: [`mcp:${server}`, `mcp:${server}/${name}`],
    ...more,
  })

export const expert = (key, more = {}) => ({
  ...agentDefaults,
  key,
  name: verbatim(key),
  description: verbatim(`Knows ${key}.`),
  prompt: `You are ${key}.`,
  ...more,
})

export const skill = (name, more = {}) => ({
  name,
  description: `When asked about ${name}.`,
  body: `Steps of ${name}.`,
  tools: [],
  files: [],
  ...more,
})

export const pack = (key, resources) => ({
  key,
  name: verbatim(key),
  description: verbatim(''),
  resources,
  starters: [],
})

export const file = (name, content) => ({ name, base64: Buffer.from(content).toString('base64') })

/** The agents alone, over a catalogue, a model, rules and grants that a test can change in `world`. */
export async function startAgents(tools = [tool('get_current_time'), tool('a'), tool('b')], folder = null) {
  const db = await openDatabase(folder)
  onTestFinished(() => db.close())
  const world = {
    tools,
    rules: [],
    grants: null,
    model: { fingerprint: 'one', contextWindow: 128_000 },
    holds: 0,
  }
  const hold = () => {
    world.holds += 1
    return () => (world.holds -= 1)
  }
  const agents = createAgents({
    db,
    events: new EventBus(),
    policy: noPolicy,
    catalogue: new Catalogue([{ list: async () => world.tools, hold }]),
    builtInTools: tools.filter(({ source }) => source === 'builtin'),
    middleware: [],
    grants: async () => world.grants,
    rules: async () => world.rules,
    modelFor: async () => world.model,
  })
  const acquire = (resources, more) =>
    agents.registry.acquire({ identity: localIdentity, resources, ...more })
  async function assembly(resources, more) {
    const lease = await acquire(resources, more)
    lease.release()
    return lease.assembly
  }
  return {
    ...agents,
    db,
    world,
    acquire,
    assembly,
    api: (route, input = {}, identity = localIdentity) => agents.routes[route](input, identity),
    offered: async (...request) => (await assembly(...request)).offers.map(({ name }) => name),
  }
}
