import { entryAgentKey } from '@shared/agent'
import type { Identity } from '@shared/identity'
import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import type { ModelChoice, ModelClient } from '../models/model-client'
import type { Database } from '../store/database'
import type { Catalogue, Demand } from '../tools/catalogue'
import type { Middleware } from '../tools/middleware'
import type { ScopedRule } from '../tools/rules'
import type { Grants } from '../tools/tool'
import { assemble, type Ingredients } from './assemble'
import type { Assembly, AssemblyRequest } from './assembly'
import { dormantResources, type ServerName } from './inner/offer-resource'
import type { Library } from './library'
import { scopeOf, type Scope } from './scope'

export interface Suppliers {
  readonly db: Database
  readonly catalogue: Catalogue
  readonly middleware: readonly Middleware[]
  grants(identity: Identity): Promise<Grants | null>
  /** The policy's and the person's own. */
  rules(identity: Identity): Promise<ScopedRule[]>
  modelFor(identity: Identity, choice: ModelChoice): Promise<ModelClient>
  /** The enabled MCP servers. */
  servers?(): Promise<readonly ServerName[]>
}

/** The steps from a request to an assembly. It keeps nothing: that is the registry's job. */
export interface Workshop {
  scope(request: AssemblyRequest): Promise<Scope>
  /** With no demand, no MCP server is started. */
  gather(request: AssemblyRequest, scope: Scope, demand: Demand | null): Promise<Ingredients>
  assemble(ingredients: Ingredients): Assembly
}

export function createWorkshop(library: Library, suppliers: Suppliers): Workshop {
  return {
    async scope({ resources, expertKey = entryAgentKey }) {
      const snapshot = await library.snapshot()
      const agent = snapshot.agents.get(expertKey)?.definition
      if (agent) return scopeOf(snapshot, agent, resources)
      throw new Problem(
        'unknown_expert',
        phrase(
          `专家 ${expertKey} 不存在或已被删除。请在资源栏另选一位。`,
          `The expert ${expertKey} is unknown or was deleted. Pick another in the resource bar.`,
        ),
      )
    },

    async gather({ identity, contextWindow: chosenWindow = Infinity }, scope, demand) {
      const { key, modelId, tier } = scope.agent
      const [catalogue, model, rules, grants, servers] = await Promise.all([
        suppliers.catalogue.list(demand),
        suppliers.modelFor(identity, { modelId, tier }),
        suppliers.rules(identity),
        suppliers.grants(identity),
        suppliers.servers?.() ?? [],
      ])
      const dormant = key === entryAgentKey ? dormantResources(scope, servers) : null
      const contextWindow = Math.min(model.contextWindow, chosenWindow)
      return { scope, catalogue, model, contextWindow, rules, grants, dormant }
    },

    assemble: (ingredients) => assemble(ingredients, suppliers.db, suppliers.middleware),
  }
}
