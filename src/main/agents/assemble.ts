import { innerToolNames } from '@shared/agent'
import type { ModelClient } from '../models/model-client'
import type { Database } from '../store/database'
import { filterTools, judge, type Filter } from '../tools/filter'
import type { Middleware } from '../tools/middleware'
import { agentRules, type ScopedRule } from '../tools/rules'
import type { Grants, Tool } from '../tools/tool'
import type { Assembly } from './assembly'
import { askExpert } from './inner/ask-expert'
import { loadSkill, skillIndex } from './inner/load-skill'
import { dormantTools, offerResource, type Dormant } from './inner/offer-resource'
import { offerOf } from './offers'
import type { Scope } from './scope'
import { needsSearch, ToolSearch } from './search/tool-search'

/** All that an assembly is made from. */
export interface Ingredients {
  readonly scope: Scope
  readonly catalogue: readonly Tool[]
  readonly model: ModelClient
  /** The model's, or that of a smaller one which the conversation chose. */
  readonly contextWindow: number
  readonly rules: readonly ScopedRule[]
  readonly grants: Grants | null
  /** What is configured but off, besides tools. Null for an agent that makes no offers. */
  readonly dormant: readonly Dormant[] | null
}

export function assemble(
  { scope, catalogue, model, contextWindow, rules, grants, dormant }: Ingredients,
  db: Database,
  middleware: readonly Middleware[],
): Assembly {
  const filter: Filter = {
    wants: (tool) => innerToolNames.has(tool.name) || scope.wants(tool),
    rules: [...rules, ...agentRules(scope.agent)],
    grants,
  }
  const isVisible = (tool: Tool): boolean => judge(tool, filter).hidden === null
  const configured = catalogue.filter(({ name }) => !innerToolNames.has(name))
  const visible = configured.filter(isVisible)

  const off = dormant ? [...dormant, ...dormantTools(configured, filter)] : []
  const skillLoader = scope.skills.length > 0 ? loadSkill(scope.skills) : null
  const search = needsSearch(visible, contextWindow)
    ? new ToolSearch(db, visible, scope.agent, contextWindow)
    : null
  const inner = [
    scope.experts.length > 0 ? askExpert(scope.experts) : null,
    skillLoader,
    off.length > 0 ? offerResource(off) : null,
    search?.tool ?? null,
  ].filter((tool) => tool !== null)

  const loadsSkills = skillLoader !== null && isVisible(skillLoader)
  return {
    agent: scope.agent,
    system: loadsSkills ? `${scope.agent.prompt}\n\n${skillIndex(scope.skills)}` : scope.agent.prompt,
    model,
    toolset: filterTools([...configured, ...inner], filter),
    offers: [...visible, ...inner.filter(isVisible)].map(offerOf),
    // Outermost, so that quota and tracing see the request that is really sent.
    middleware: search ? [search.middleware, ...middleware] : middleware,
  }
}
