import { estimateTokenCount } from 'tokenx'
import { entryAgentKey, innerToolNames, type Agent } from '@shared/agent'
import type { ResourceChoice } from '@shared/contract/library'
import { phrase, verbatim } from '@shared/phrase'
import type { ProblemData } from '@shared/problem'
import { keysOfType, type ResourceSet } from '@shared/resource'
import { memoize } from '../memoize'
import type { Toolset } from '../tools/filter'
import { matchesAny } from '@shared/patterns'
import type { Tool } from '../tools/tool'
import { entryOf } from './editing'
import { expertLine } from './inner/ask-expert'
import { skillLine } from './inner/load-skill'
import type { ServerName } from './inner/offer-resource'
import type { Snapshot } from './library'
import { tokensOf } from './offers'
import { expandPacks, scopeOf } from './scope'

export interface Stock {
  readonly library: Snapshot
  /** The entry agent's, with nothing switched on. */
  readonly toolset: Toolset
  readonly servers: readonly ServerName[]
}

const filteredOut: ProblemData = {
  code: 'skill_filter',
  message: phrase('小Z 的技能过滤器不包含它。', 'Z’s skill filter leaves it out.'),
}

/** A server with no known tools is in the catalogue as one entry, which carries the reason. */
const standsForServer = ({ name, source }: Tool): boolean => name === source

function toolChoices({ verdicts }: Toolset): ResourceChoice[] {
  return [...verdicts.values()]
    .filter(({ tool }) => !innerToolNames.has(tool.name) && !standsForServer(tool))
    .map(({ tool, hidden }) => {
      const named = `tool:${tool.name}`
      const resource = tool.resources?.find((own) => own !== tool.source) ?? named
      return {
        resource,
        name: tool.title,
        description: verbatim(tool.description),
        tokens: tokensOf([tool]),
        holds: resource === named ? [] : [named],
        obstacle: hidden?.code === 'not_in_set' ? (tool.unavailable ?? null) : hidden,
      }
    })
}

const switchedOff = memoize(({ verdicts }: Toolset): Tool[] =>
  [...verdicts.values()].flatMap(({ tool, hidden }) =>
    hidden?.code === 'not_in_set' && !tool.unavailable ? tool : [],
  ),
)

/** What a resource adds to each of the entry agent's requests. */
function cost({ library, toolset }: Stock, entry: Agent, resource: string): number {
  const scope = scopeOf(library, { ...entry, tools: [], skills: [] }, [resource])
  const tools = switchedOff(toolset).filter(scope.wants)
  const lines = [...scope.experts.map(expertLine), ...scope.skills.map(skillLine)]
  return tokensOf(tools) + estimateTokenCount(lines.join('\n'))
}

function serverChoices(stock: Stock, entry: Agent): ResourceChoice[] {
  const tools = Array.from(stock.toolset.verdicts.values(), ({ tool }) => tool)
  const sources = tools.map(({ source }) => source)
  const names = new Map(stock.servers.map(({ key, name }) => [key, name]))
  return [...new Set([...names.keys(), ...keysOfType(sources, 'mcp')])].map((key) => {
    const resource = `mcp:${key}`
    const entries = tools.filter(({ source }) => source === resource)
    const own = entries.filter((tool) => !standsForServer(tool))
    const reason = entries.every(({ unavailable }) => unavailable) ? entries[0]?.unavailable : undefined
    return {
      resource,
      name: verbatim(names.get(key) ?? key),
      description: verbatim(own.map(({ title }) => title.en).join(', ')),
      tokens: own.length > 0 ? cost(stock, entry, resource) : null,
      holds: own.flatMap(({ resources = [] }) => resources.filter((held) => held !== resource)),
      obstacle: reason && reason.code !== 'mcp_not_started' ? reason : null,
    }
  })
}

export function resourceChoices(stock: Stock): ResourceChoice[] {
  const { library } = stock
  const entry = entryOf(library.agents, entryAgentKey).definition
  const choice = (
    resource: string,
    { name, description }: Pick<Agent, 'name' | 'description'>,
  ): ResourceChoice => ({
    resource,
    name,
    description,
    tokens: cost(stock, entry, resource),
    holds: [...expandPacks(library, [resource])].slice(1),
    obstacle: null,
  })
  const experts = [...library.agents.values()].filter(({ definition }) => definition !== entry)
  return [
    ...Array.from(library.packs.values(), ({ definition }) => choice(`pack:${definition.key}`, definition)),
    ...experts.map(({ definition }) => choice(`expert:${definition.key}`, definition)),
    ...Array.from(library.skills.values(), ({ definition: { name, description } }) => ({
      ...choice(`skill:${name}`, { name: verbatim(name), description: verbatim(description) }),
      obstacle: matchesAny(entry.skillFilter, name) ? null : filteredOut,
    })),
    ...serverChoices(stock, entry),
    ...toolChoices(stock.toolset),
  ]
}

export function unknownResources(stock: Stock, resources: ResourceSet): string[] {
  const choices = resourceChoices(stock)
  const known = new Set(
    choices.flatMap(({ resource, holds }) =>
      resource.startsWith('pack:') ? resource : [resource, ...holds],
    ),
  )
  // The tools of a server that has never run cannot be told from unknown ones.
  const unlisted = choices.filter(({ tokens }) => tokens === null).map(({ resource }) => `${resource}/`)
  return [...expandPacks(stock.library, resources)].filter(
    (resource) => !known.has(resource) && !unlisted.some((server) => resource.startsWith(server)),
  )
}
