import { entryAgentKey } from '@shared/agent'
import type { ResourceSet } from '@shared/resource'
import { sha256 } from '../hash'
import { missingAccess } from '../tools/filter'
import type { Tool } from '../tools/tool'
import type { Ingredients } from './assemble'
import { memoize } from './memoize'

const signatureBytes = 8

export function assemblyKey(agentKey: string, resources: ResourceSet): string {
  const signature = sha256([...new Set(resources)].toSorted().join('\n')).slice(0, signatureBytes * 2)
  return `${agentKey}${agentKey === entryAgentKey ? '' : '#__expert__'}#R:${signature}`
}

const digest = memoize((value: object): string => sha256(JSON.stringify(value)))

const outline = memoize((tool: Tool): string =>
  sha256(
    JSON.stringify([
      [tool.name, tool.title, tool.description, tool.keywords, tool.source, tool.resources],
      [tool.effect, tool.access, tool.definitionHash, tool.concurrent, tool.dependsOn, tool.cache],
    ]),
  ),
)

/** Of everything that goes into an assembly. The schemas of tools that are off or out of reach do not, and are never made. */
export function fingerprint({
  scope,
  catalogue,
  model,
  contextWindow,
  rules,
  grants,
  dormant,
}: Ingredients): string {
  const mayBeOffered = (tool: Tool): boolean => scope.wants(tool) && !missingAccess(tool, grants)
  return sha256(
    JSON.stringify([
      [scope.agent, ...scope.experts, ...scope.skills].map(digest),
      [...scope.resources].toSorted(),
      catalogue.map((tool) => [outline(tool), tool.unavailable, mayBeOffered(tool) && digest(tool.schema)]),
      [model.fingerprint, contextWindow, rules, grants, dormant],
    ]),
  )
}
