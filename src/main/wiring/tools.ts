import { innerToolNames } from '@shared/agent'
import { createOperations, type Operations } from '../backend/operations/operations'
import { builtInTools } from '../backend/tools'
import { createKnowledge, type Knowledge } from '../knowledge/knowledge'
import { createMcp, type Mcp } from '../mcp/mcp'
import { createPrivacy, type Privacy } from '../privacy/privacy'
import { Catalogue } from '../tools/catalogue'
import type { Tool } from '../tools/tool'
import type { Overrides } from './overrides'
import type { Services } from './services'
import type { Stage } from './stage'
import type { Storage } from './storage'

export interface Tools extends Stage {
  readonly catalogue: Catalogue
  readonly builtIns: readonly Tool[]
  /** No imported operation or MCP tool is given one of these. */
  readonly reservedNames: ReadonlySet<string>
  readonly knowledge: Knowledge
  readonly operations: Operations
  readonly mcp: Mcp
  readonly privacy: Privacy
}

/** Each source of tools, and the catalogue of them all. */
export function gatherTools(
  { foundation }: Storage,
  { accounts, models }: Services,
  overrides: Overrides,
): Tools {
  const privacy = createPrivacy(foundation)
  const knowledge = createKnowledge(foundation, models.embedder)
  const builtIns = [...builtInTools(accounts.backend), knowledge.tool, ...(overrides.tools ?? [])].map(
    privacy.screen,
  )
  const reservedNames = new Set([...innerToolNames, ...builtIns.map(({ name }) => name)])
  const operations = createOperations(foundation, accounts.backend, reservedNames)
  const mcp = createMcp(foundation, { reservedNames }, overrides.mcpTimings)
  const catalogue = new Catalogue([
    { list: async () => builtIns },
    privacy.screenSource(operations.source),
    mcp.source,
  ])
  return {
    catalogue,
    builtIns,
    reservedNames,
    knowledge,
    operations,
    mcp,
    privacy,
    toClose: [knowledge, mcp],
  }
}
