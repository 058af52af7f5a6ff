import { entryAgentKey, innerTools, type Agent } from '@shared/agent'
import { keysOfType, type ResourceSet } from '@shared/resource'
import type { Skill } from '@shared/skill'
import { memoize } from '../memoize'
import type { Demand } from '../tools/catalogue'
import { matchesAny } from '@shared/patterns'
import type { Tool } from '../tools/tool'
import { definitionsOf, type Snapshot } from './library'

/** What a resource set comes to for one agent. */
export interface Scope extends Demand {
  /** As it stood when the scope was worked out. */
  readonly library: Snapshot
  readonly agent: Agent
  /** Those to which it may hand a task. */
  readonly experts: readonly Agent[]
  readonly skills: readonly Skill[]
}

/** The resources, with all that their packs hold. Packs may hold each other. */
export function expandPacks(library: Snapshot, resources: ResourceSet): Set<string> {
  const expanded = new Set(resources)
  // A set's iterator also visits what is added on the way.
  for (const resource of expanded) {
    for (const key of keysOfType([resource], 'pack')) {
      for (const held of library.packs.get(key)?.definition.resources ?? []) expanded.add(held)
    }
  }
  return expanded
}

export const resourcesOf = memoize((tool: Pick<Tool, 'name' | 'resources'>): string[] => [
  `tool:${tool.name}`,
  ...(tool.resources ?? []),
])

export function scopeOf(library: Snapshot, agent: Agent, picked: ResourceSet): Scope {
  const isEntry = agent.key === entryAgentKey
  const expanded = expandPacks(library, picked)
  // What a pack holds reaches only the entry agent, or every expert would get the whole back office.
  const resources = isEntry ? expanded : new Set(picked)

  const skills = definitionsOf(library.skills, [...agent.skills, ...keysOfType(resources, 'skill')]).filter(
    ({ name }) => matchesAny(agent.skillFilter, name),
  )
  const delegates = isEntry || matchesAny(agent.tools, innerTools.askExpert)
  const experts = definitionsOf(library.agents, delegates ? keysOfType(expanded, 'expert') : []).filter(
    ({ key }) => key !== agent.key && key !== entryAgentKey,
  )
  const patterns = [...agent.tools, ...skills.flatMap(({ tools }) => tools)]
  return {
    library,
    agent,
    experts,
    skills,
    resources,
    wants: (tool) =>
      resourcesOf(tool).some((resource) => resources.has(resource)) || matchesAny(patterns, tool.name),
  }
}
