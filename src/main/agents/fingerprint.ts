import { entryAgentKey } from '@shared/agent'
import type { ResourceSet } from '@shared/resource'
import { sha256 } from '../hash'
import { missingAccess } from '../tools/filter'
import type { Tool } from '../tools/tool'
import type { Ingredients } from './assemble'
import { memoize } from '../memoize'

const signatureBytes = 8

export function assemblyKey(agentKey: string, resources: ResourceSet): string {
  const signature = sha256([...new Set(resources)].toSorted().join('\n')).slice(0, signatureBytes * 2)
  return `${agentKey}${agentKey === entryAgentKey ? '' : '#__expert__'}#R:${signature}`
}

const asText = memoize((value: object): string => JSON.stringify(value))

const outline = memoize((tool: Tool): string =>
  JSON.stringify([
    [tool.name, tool.title, tool.description, tool.keywords, tool.source, tool.resources],
    [tool.effect, tool.access, tool.definitionHash, tool.concurrent, tool.dependsOn, tool.cache],
  ]),
)

/** Most parts are the very same strings from one turn to the next, so comparing them is quicker than hashing. */
export type Fingerprint = readonly string[]

export function isSame(one: Fingerprint, other: Fingerprint): boolean {
  return one.length === other.length && one.every((part, place) => part === other[place])
}

/** Of everything that goes into an assembly. The schemas of tools that are off or out of reach do not, and are never made. */
export function fingerprint({
  scope,
  catalogue,
  model,
  contextWindow,
  rules,
  grants,
  dormant,
}: Ingredients): Fingerprint {
  const mayBeOffered = (tool: Tool): boolean => scope.wants(tool) && !missingAccess(tool, grants)
  const states = catalogue.map(({ unavailable }) => unavailable)
  const rest = [model.fingerprint, contextWindow, rules, grants, dormant]
  return [
    JSON.stringify([[...scope.resources].toSorted(), states, rest]),
    ...[scope.agent, ...scope.experts, ...scope.skills].map(asText),
    ...catalogue.map(outline),
    ...catalogue.map((tool) => (mayBeOffered(tool) ? asText(tool.schema) : '')),
  ]
}
