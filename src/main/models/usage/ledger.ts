import { randomUUID } from 'node:crypto'
import { z } from 'zod'
import type { modelContract, Quota } from '@shared/contract/models'
import type { Identity } from '@shared/identity'
import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import type { Usage } from '@shared/usage'
import { dayOf, startOfDay } from '../../calendar'
import type { Routes } from '../../dispatch'
import type { Foundation } from '../../foundation'
import { Setting } from '../../store/setting'
import { recordUsage, tokensUsed, usageSince, type Spending } from '../../store/usage'
import type { Middleware } from '../../tools/middleware'
import { Client } from '../client'
import type { ModelRequest } from '../model-client'

const warningShare = 0.8

type UsageRoutes = Pick<Routes<typeof modelContract>, Extract<keyof typeof modelContract, `usage.${string}`>>

/** One identity's account, for one request. */
export interface Meter {
  /** Refuses once the quota is spent, and warns when it is near. */
  admit(onProgress?: ModelRequest['onProgress']): Promise<void>
  record(model: string, usage: Usage): Promise<void>
}

const day = (daysAgo = 0): string => dayOf(startOfDay(daysAgo))

function quotaSpent({ usedToday, limit, policy }: Quota): Problem {
  const next =
    limit === policy
      ? phrase('请明天再试，或请 IT 调高公司设定的额度。', 'Try again tomorrow, or ask IT to raise it.')
      : phrase(
          '请明天再试，或在“设置 › 用量”中调高额度。',
          'Try again tomorrow, or raise it in Settings › Usage.',
        )
  return new Problem(
    'quota_spent',
    phrase(
      `今天的 token 额度已用完（${usedToday} / ${limit}），请求没有发出。${next.zh}`,
      `Today's token quota is used up (${usedToday} of ${limit}), so nothing was sent. ${next.en}`,
    ),
  )
}

/** Records what each request costs, and holds each identity to its daily quota. */
export function createLedger({ db, events, policy }: Pick<Foundation, 'db' | 'events' | 'policy'>): {
  middleware: Middleware
  embeddingMeter(identity: Identity): Meter
  routes: UsageRoutes
} {
  const personalQuota = new Setting(db, 'dailyTokenQuota', z.int().nullable(), null)

  /** Most people have no quota, and a turn finds that out once. */
  let unlimitedTurn: string | undefined

  async function isUnlimited(identity: Identity, turnId: string): Promise<boolean> {
    if (policy.dailyTokenQuota !== undefined) return false
    const turn = `${identity.id} ${turnId}`
    if (turn !== unlimitedTurn && (await personalQuota.of(identity).get()) !== null) return false
    unlimitedTurn = turn
    return true
  }

  async function quotaOf(identity: Identity): Promise<Quota> {
    const [personal, usedToday] = await Promise.all([
      personalQuota.of(identity).get(),
      tokensUsed(db, identity, day()),
    ])
    const limit = Math.min(personal ?? Infinity, policy.dailyTokenQuota ?? Infinity)
    return {
      usedToday,
      personal,
      policy: policy.dailyTokenQuota ?? null,
      limit: limit === Infinity ? null : limit,
      state: usedToday >= limit ? 'spent' : usedToday >= limit * warningShare ? 'near' : 'ok',
    }
  }

  function meterFor(
    identity: Identity,
    { conversationId, turnId, agentKey }: Pick<Spending, 'conversationId' | 'turnId' | 'agentKey'>,
  ): Meter {
    return {
      async admit(onProgress) {
        if (await isUnlimited(identity, turnId)) return
        const quota = await quotaOf(identity)
        if (quota.state === 'spent') throw quotaSpent(quota)
        if (quota.state !== 'near') return
        const percent = Math.floor((100 * quota.usedToday) / (quota.limit ?? Infinity))
        onProgress?.(
          phrase(`今天的 token 额度已用 ${percent}%`, `${percent}% of today's token quota is used`),
        )
      },
      async record(model, usage) {
        await recordUsage(db, identity, { day: day(), conversationId, turnId, agentKey, model, usage })
        events.changed('usage', identity)
      },
    }
  }

  const middleware: Middleware = {
    async model(invocation, next) {
      const { request, model } = invocation
      // The demo's scripted tour spends nothing.
      if (!(model instanceof Client)) return next(invocation)
      const meter = meterFor(request.identity, invocation)
      await meter.admit(request.onProgress)

      let delivered = ''
      const onDelta: typeof request.onDelta = (kind, delta) => {
        delivered += delta
        request.onDelta?.(kind, delta)
      }
      const reply = await next({ ...invocation, request: { ...request, onDelta } }).catch(
        async (error: unknown) => {
          // A reply that was stopped or broke off is billed all the same.
          if (delivered) await meter.record(model.name, model.estimate(request, delivered))
          throw error
        },
      )
      if (reply.usage) await meter.record(reply.model, reply.usage)
      return reply
    },
  }

  const routes: UsageRoutes = {
    async 'usage.summary'({ days }, identity) {
      const since = day(days - 1)
      return {
        byDay: await usageSince(db, identity, since, 'day'),
        byAgent: await usageSince(db, identity, since, 'agent_key'),
        byModel: await usageSince(db, identity, since, 'model'),
      }
    },
    'usage.quota': (_input, identity) => quotaOf(identity),
    async 'usage.setQuota'({ tokens }, identity) {
      await personalQuota.of(identity).update(() => tokens)
      unlimitedTurn = undefined
      events.changed('usage', identity)
    },
  }
  // It belongs to no turn. A restore merges usage by turn, so each request gets an id of its own.
  const embeddingMeter = (identity: Identity): Meter =>
    meterFor(identity, { conversationId: '', turnId: randomUUID(), agentKey: 'search_knowledge_base' })

  return { middleware, embeddingMeter, routes }
}
