import { LRUCache } from 'lru-cache'
import { sha256 } from '../hash'
import type { Middleware } from '../tools/middleware'
import type { ModelReply } from './model-client'

const lifetimeMs = 5 * 60_000

/** Answers a repeated request for a title or a summary without the model. A step is never cached. */
export function backgroundCache(): Middleware {
  const replies = new LRUCache<string, ModelReply>({ max: 200, ttl: lifetimeMs })
  return {
    async model(invocation, next) {
      if (invocation.purpose === 'step') return next(invocation)
      const { identity, system, messages, tools, temperature, maxOutputTokens, onDelta } = invocation.request
      const key = sha256(
        JSON.stringify([
          identity.id,
          invocation.model.fingerprint,
          system,
          messages,
          tools,
          temperature,
          maxOutputTokens,
        ]),
      )
      const cached = replies.get(key)
      if (cached) {
        onDelta?.('text', cached.text)
        return { ...cached, usage: null }
      }
      const reply = await next(invocation)
      if (reply.text) replies.set(key, reply)
      return reply
    },
  }
}
