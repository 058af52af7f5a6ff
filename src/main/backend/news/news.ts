import { z } from 'zod'
import type { newsContract } from '@shared/contract/news'
import type { Identity } from '@shared/identity'
import type { Routes } from '../../dispatch'
import type { Foundation } from '../../foundation'
import { Setting } from '../../store/setting'
import type { Accounts } from '../accounts'
import { queryLatest, type Latest } from './latest'
import { listenForPushes } from './push-stream'

/** Not all is pushed: a to-do can be handled on the web page, or arrive without a message. */
const staleAfterMs = 60_000
/** Pushes come in bursts. */
const settleMs = 500

interface Watch {
  readonly identity: Identity
  readonly stop: AbortController
  listening: boolean
  latest?: { readonly at: number; readonly value: Promise<Latest> }
  timer?: NodeJS.Timeout
}

export function createNews(
  { host, policy, db, events, fetch }: Pick<Foundation, 'host' | 'policy' | 'db' | 'events' | 'fetch'>,
  accounts: Pick<Accounts, 'backend' | 'keeper' | 'isPersonPresent'>,
): { routes: Routes<typeof newsContract>; close(): void } {
  const lastSeen = new Setting(db, 'last-seen-notice', z.string().nullable(), null)
  let watch: Watch | undefined

  function end(): void {
    watch?.stop.abort()
    clearTimeout(watch?.timer)
    watch = undefined
  }

  function hint(watched: Watch): void {
    watched.timer ??= setTimeout(() => {
      watched.timer = watched.latest = undefined
      if (accounts.isPersonPresent()) events.changed('news', watched.identity)
    }, settleMs)
  }

  async function listen(watched: Watch): Promise<void> {
    watched.listening = true
    await listenForPushes(fetch, await accounts.keeper(watched.identity), {
      hint: () => hint(watched),
      isWanted: accounts.isPersonPresent,
      signal: watched.stop.signal,
    })
    watched.listening = false
    watched.latest = undefined
  }

  async function latestFor(identity: Identity): Promise<Latest> {
    if (watch?.identity.id !== identity.id) end()
    const watched = (watch ??= { identity, stop: new AbortController(), listening: false })
    // Asking merely because time has passed would keep the token alive.
    if (!watched.latest || (policy.keepAlive && Date.now() - watched.latest.at > staleAfterMs)) {
      watched.latest = { at: Date.now(), value: accounts.backend(identity).then(queryLatest) }
    }
    try {
      return await watched.latest.value
    } catch (error) {
      watched.latest = undefined
      throw error
    } finally {
      if (host.hasWindow && !watched.listening) listen(watched).catch(() => undefined)
    }
  }

  const unsubscribe = events.subscribe((event, owner) => {
    if (event.type === 'changed' && event.subject === 'account') end()
    const wrote = event.type === 'call' && event.call.status === 'done' && event.call.approval
    if (wrote && watch && owner?.id === watch.identity.id) hint(watch)
  })

  return {
    routes: {
      async 'news.get'(_, identity) {
        if (identity.kind === 'local') return { notices: [], tasks: [], taskCount: 0 }
        const { notices, tasks } = await latestFor(identity)
        // What was there before the first look is not news.
        const seen = await lastSeen.of(identity).update((id) => id ?? notices[0]?.id ?? '0')
        return {
          notices: notices.filter(({ id }) => BigInt(id) > BigInt(seen ?? 0)),
          tasks: tasks.rows,
          taskCount: tasks.total,
        }
      },
      async 'news.markSeen'({ noticeId }, identity) {
        await lastSeen.of(identity).update(() => noticeId)
        events.changed('news', identity)
      },
    },
    close() {
      unsubscribe()
      end()
    },
  }
}
