import { z } from 'zod'
import { entryAgentKey, innerTools } from '@shared/agent'
import { phrase, verbatim, type Phrase } from '@shared/phrase'
import type { Block } from '@shared/result'
import { argument, defineRead } from '../../tools/define-tool'
import { judge, type Filter } from '../../tools/filter'
import { matchesAny } from '@shared/patterns'
import type { Tool } from '../../tools/tool'
import type { Scope } from '../scope'
import { lazyIndex, type Searchable } from '../search/lazy-index'

/** Something that is configured but off. */
export interface Dormant extends Searchable {
  readonly resource: string
  /** What the person is offered. */
  readonly label: Phrase
}

/** A configured MCP server, whose tools are unknown until it has first run. */
export interface ServerName {
  readonly key: string
  readonly name: string
}

const maxOffers = 3

function described(resource: string, name: Phrase, description: Phrase): Dormant {
  return {
    resource,
    label: name,
    name: resource,
    title: name,
    description: `${description.zh} ${description.en}`,
  }
}

export function dormantResources(scope: Scope, servers: readonly ServerName[]): Dormant[] {
  const { library } = scope
  const experts = [...library.agents.values()].filter(({ definition }) => definition.key !== entryAgentKey)
  const skills = [...library.skills.values()].filter(
    ({ definition }) =>
      !scope.agent.skills.includes(definition.name) && matchesAny(scope.agent.skillFilter, definition.name),
  )
  const addsSomething = (resources: readonly string[]): boolean =>
    resources.some((r) => !scope.resources.has(r))
  const packs = [...library.packs.values()].filter(({ definition }) => addsSomething(definition.resources))
  return [
    ...packs.map(({ definition: pack }) => described(`pack:${pack.key}`, pack.name, pack.description)),
    ...experts.map(({ definition: expert }) =>
      described(`expert:${expert.key}`, expert.name, expert.description),
    ),
    ...skills.map(({ definition: { name, description } }) =>
      described(`skill:${name}`, verbatim(name), verbatim(description)),
    ),
    ...servers.map(({ key, name }) => described(`mcp:${key}`, verbatim(name), verbatim(''))),
  ].filter(({ resource }) => !scope.resources.has(resource))
}

/** Only tools that would be visible once on. An MCP tool is offered with the rest of its server. */
export function dormantTools(tools: readonly Tool[], filter: Filter): Dormant[] {
  return tools
    .filter((tool) => !tool.unavailable && judge(tool, filter).hidden?.code === 'not_in_set')
    .map(({ name, title, description, keywords, source, resources }) => ({
      name,
      title,
      description,
      keywords,
      ...(resources?.includes(source)
        ? { resource: source, label: verbatim(source.slice(source.indexOf(':') + 1)) }
        : { resource: `tool:${name}`, label: title }),
    }))
}

export function offerResource(dormant: readonly Dormant[]): Tool {
  const search = lazyIndex(dormant)
  return defineRead({
    name: innerTools.offerResource,
    title: phrase('查找未启用的资源', 'Look for something to switch on'),
    description:
      'More tools, experts and skills are configured but off. When yours cannot do what was asked, call this ' +
      'before saying so: it shows the person a button for what fits. Only they can switch it on.',
    arguments: {
      need: argument(z.string().trim().min(1).max(500), phrase('需要', 'Need'), {
        description: 'A few keywords, in both Chinese and English.',
      }),
    },
    run: async ({ need }) => {
      const labels = new Map((await search(need)).map(({ resource, label }) => [resource, label]))
      const offers = [...labels].slice(0, maxOffers)
      if (offers.length === 0) {
        const nothing = phrase('未启用的资源中没有合适的。', 'Nothing that is switched off fits.')
        return { text: nothing.en, blocks: [{ kind: 'text', text: nothing }] }
      }
      const listed = offers.map(([resource, label]) => `${label.en} (${resource})`).join(', ')
      return {
        text: `Still off: ${listed}. The person now sees a button for each. Say which one is needed, and stop.`,
        blocks: offers.map(([resource, name]): Block => ({ kind: 'offer', resource, name })),
      }
    },
  })
}
