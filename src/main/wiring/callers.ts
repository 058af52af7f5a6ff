import { createAgents, type Agents } from '../agents/agents'
import { flowRunner } from '../flows/flows'
import { createEndpoint, type Endpoint } from '../mcp/endpoint/endpoint'
import { startRetention } from '../turn/retention'
import { createTurns, type Turns } from '../turn/turns'
import type { Checks } from './checks'
import type { Services } from './services'
import type { Stage } from './stage'
import type { Storage } from './storage'
import type { Tools } from './tools'

export interface Callers extends Stage {
  readonly agents: Agents
  readonly turns: Turns
  readonly endpoint: Endpoint
}

/** Those who call the gate: agents and flows in their turns, and the clients of Deskhand's own MCP endpoint. */
export function startCallers(
  { foundation, presence }: Storage,
  { accounts, modelFor }: Services,
  { catalogue, builtIns, mcp, operations }: Tools,
  { gate, ledger, middleware, outside, ruleBook }: Checks,
): Callers {
  const agents = createAgents({
    ...foundation,
    catalogue,
    builtInTools: builtIns,
    middleware,
    modelFor,
    grants: accounts.grants,
    rules: (identity) => ruleBook.all(identity),
    read: outside.read,
    operations: operations.shelf,
    servers: mcp.servers,
    describeServer: mcp.describe,
  })
  const turns = createTurns({
    ...foundation,
    catalogue,
    gate,
    ledger,
    presence,
    ruleBook,
    modelFor,
    registry: agents.registry,
    defaultResources: agents.defaultResources,
    flows: flowRunner,
    isAsked: mcp.isAsking,
  })
  // A command signs in for its own sake, and must not set other conversations going.
  if (foundation.host.hasWindow) accounts.onSignIn(turns.resumeAfterSignIn)

  const endpoint = createEndpoint(foundation, { ...outside, current: accounts.current })
  const retention = startRetention(foundation)
  return { agents, turns, endpoint, toClose: [retention, turns, agents, endpoint] }
}
