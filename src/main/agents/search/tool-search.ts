import { z } from 'zod'
import { innerToolNames, innerTools, type Agent } from '@shared/agent'
import { phrase } from '@shared/phrase'
import type { ToolResult } from '@shared/result'
import type { ModelRequest } from '../../models/model-client'
import type { Database } from '../../store/database'
import { offeredTools, putOfferedTools, type Thread } from '../../store/offered-tools'
import { argument, defineRead } from '../../tools/define-tool'
import type { Middleware } from '../../tools/middleware'
import type { Tool } from '../../tools/tool'
import { tokensOf } from '../offers'
import { lazyIndex, type Search } from './lazy-index'

/** Providers refuse more than 128, and the inner tools need room too. */
const maxOfferedTools = 120
const maxBudget = 24_000
const shareOfWindow = 0.4
const hitsPerSearch = 8
const maxQueryLength = 2000
const maxOwnTools = 8

export function needsSearch(tools: readonly Tool[], contextWindow: number): boolean {
  return (
    tools.length > maxOfferedTools || tokensOf(tools) > Math.min(maxBudget, contextWindow * shareOfWindow)
  )
}

function report(found: readonly Tool[]): ToolResult {
  const names = found.map(({ name }) => name).join(', ')
  return {
    text: names ? `You can now call: ${names}` : 'No tool fits. Try other keywords, in Chinese and English.',
    blocks: [
      {
        kind: 'table',
        columns: [{ key: 'title', label: phrase('工具', 'Tool') }],
        rows: found.map(({ title }) => ({ title })),
        total: found.length,
      },
    ],
  }
}

/** Sends a model the likeliest of too many tools. All of them stay visible to the gate. */
export class ToolSearch {
  readonly #db: Database
  readonly #contextWindow: number
  readonly #tools: ReadonlyMap<string, Tool>
  readonly #search: Search<Tool>
  /** A few that the agent names itself, such as the context tools, go with every request. */
  readonly #own: readonly string[]

  constructor(db: Database, tools: readonly Tool[], agent: Agent, contextWindow: number) {
    this.#db = db
    this.#contextWindow = contextWindow
    this.#tools = new Map(tools.map((tool) => [tool.name, tool]))
    this.#search = lazyIndex(tools)
    this.#own = agent.tools.filter((name) => this.#tools.has(name)).slice(0, maxOwnTools)
  }

  readonly tool: Tool = defineRead({
    name: innerTools.findTools,
    title: phrase('查找工具', 'Find tools'),
    description: 'You see only some of your tools. When none fits, find more with this, and then call them.',
    arguments: {
      query: argument(z.string().trim().min(1).max(500), phrase('关键词', 'Keywords'), {
        description: 'The action and its object, in both Chinese and English.',
      }),
    },
    run: async ({ query }, { place }) => {
      const found = await this.#likeliest(query)
      const names = found.map(({ name }) => name)
      if (place) await this.#offer(place, names)
      return report(found)
    },
  })

  readonly middleware: Middleware = {
    model: async (invocation, next) => {
      const { request, purpose } = invocation
      if (purpose !== 'step' || request.tools.length === 0) return next(invocation)

      const offered = await this.#offer(invocation, await this.#needed(request))
      const byName = new Map(request.tools.map((offer) => [offer.name, offer]))
      const tools = [...new Set([...innerToolNames, ...this.#own, ...offered])].flatMap(
        (name) => byName.get(name) ?? [],
      )
      return next({ ...invocation, request: { ...request, tools } })
    },
  }

  async #likeliest(query: string): Promise<Tool[]> {
    return (await this.#search(query.slice(0, maxQueryLength))).slice(0, hitsPerSearch)
  }

  /** What fits the latest request, and what the model has called since. */
  async #needed({ messages }: ModelRequest): Promise<string[]> {
    const latest = messages.findLastIndex(({ role }) => role === 'user')
    const likeliest = await this.#likeliest(messages[latest]?.text ?? '')
    const calls = messages.slice(latest + 1).flatMap((message) => ('calls' in message ? message.calls : []))
    return [...likeliest, ...calls].map(({ name }) => name).filter((name) => this.#tools.has(name))
  }

  /** Adds to the end, so that what was offered stays in its place and prompt caches still hit. */
  async #offer(thread: Thread, names: readonly string[]): Promise<string[]> {
    const known = await offeredTools(this.#db, thread)
    if (names.every((name) => known.includes(name)) && this.#fits(known)) return known

    return this.#db.transaction(async (sql) => {
      const grown = [...new Set([...(await offeredTools(sql, thread)), ...names])]
      const offered = this.#fits(grown) ? grown : this.#shrink(grown, names)
      await putOfferedTools(sql, thread, offered)
      return offered
    })
  }

  #fits(names: readonly string[]): boolean {
    const tools = [...new Set([...this.#own, ...names])].flatMap((name) => this.#tools.get(name) ?? [])
    return !needsSearch(tools, this.#contextWindow)
  }

  /** The older half goes at once, so that the cache is lost once and not at every step. */
  #shrink(grown: readonly string[], needed: readonly string[]): string[] {
    let earlier = grown.filter((name) => !needed.includes(name))
    do earlier = earlier.slice(Math.ceil(earlier.length / 2))
    while (earlier.length > 0 && !this.#fits([...earlier, ...needed]))
    return [...new Set([...earlier, ...needed])]
  }
}
