import { LRUCache } from 'lru-cache'
import type { ToolResult } from '@shared/result'
import type { EventBus } from '../event-bus'
import type { Middleware } from './middleware'

interface Cached {
  readonly identityId: string
  readonly topics: readonly string[]
  readonly result: ToolResult
}

/** Keeps the results of reads that declare a lifetime. Previews read the backend directly, never this. */
export function resultCache(events: EventBus): Middleware {
  const cache = new LRUCache<string, Cached>({
    maxSize: 4_000_000,
    sizeCalculation: ({ result }, key) => key.length + JSON.stringify(result).length,
  })
  // A read that a write overtook must not be kept.
  let clearings = 0

  function clear(isAffected: (cached: Cached) => boolean): void {
    clearings += 1
    const stale = [...cache.entries()].filter(([, cached]) => isAffected(cached))
    for (const [key] of stale) cache.delete(key)
  }

  events.subscribe((event) => {
    if (event.type === 'changed' && event.subject === 'account') clear(() => true)
  })

  return {
    async tool(invocation, next) {
      const { tool, context } = invocation
      const identityId = context.identity.id
      if (tool.effect === 'write') {
        const touches = (topic: string): boolean => tool.cache?.topics.includes(topic) ?? true
        return next(invocation).finally(() =>
          clear((cached) => cached.identityId === identityId && cached.topics.some(touches)),
        )
      }
      if (tool.effect !== 'read' || !tool.cache?.seconds) return next(invocation)

      const key = JSON.stringify([identityId, tool.name, invocation.arguments])
      const cached = cache.get(key)
      if (cached) return cached.result

      const clearingsBefore = clearings
      const result = await next(invocation)
      if (clearings === clearingsBefore) {
        cache.set(key, { identityId, topics: tool.cache.topics, result }, { ttl: tool.cache.seconds * 1000 })
      }
      return result
    },
  }
}
