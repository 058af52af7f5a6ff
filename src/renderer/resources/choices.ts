import { BookOpen, Package, Plug, UserRound, Wrench, type LucideIcon } from 'lucide-react'
import type { ResourceChoice } from '@shared/contract/library'
import type { ResourceSet } from '@shared/resource'
import { useQuery, type Query } from '../core'

export const groups = ['pack', 'expert', 'skill', 'mcp', 'mcpTool', 'tool'] as const
export type Group = (typeof groups)[number]

export const icons: Record<Group, LucideIcon> = {
  pack: Package,
  expert: UserRound,
  skill: BookOpen,
  mcp: Plug,
  mcpTool: Plug,
  tool: Wrench,
}

/** Whatever can change what is configured, or what a model sees of it. */
export const configuration = ['library', 'catalogue', 'mcp', 'models'] as const

export function groupOf(resource: string): Group {
  if (/^mcp:.+\//.test(resource)) return 'mcpTool'
  return groups.find((group) => resource.startsWith(`${group}:`)) ?? 'tool'
}

export function useChoices(): Query<ResourceChoice[]> {
  return useQuery('resource.list', {}, configuration)
}

/** For each resource that is on without being in the set, the pack or server that brings it. */
export function holders(
  choices: readonly ResourceChoice[],
  resources: ResourceSet,
): Map<string, ResourceChoice> {
  const held = new Map<string, ResourceChoice>()
  // Packs come before servers and servers before tools, so one pass follows the whole chain.
  for (const choice of choices) {
    const holder = resources.includes(choice.resource) ? choice : held.get(choice.resource)
    if (holder) for (const resource of choice.holds) held.set(resource, held.get(resource) ?? holder)
  }
  return held
}

export function sameSet(a: ResourceSet, b: ResourceSet): boolean {
  return a.length === b.length && a.every((resource) => b.includes(resource))
}
