import type { traceContract } from '@shared/contract/traces'
import type { Turn } from '@shared/conversation'
import type { Identity } from '@shared/identity'
import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import type { Routes } from '../dispatch'
import type { Foundation } from '../foundation'
import { findRating, saveRating } from '../store/traces'
import { findTurn } from '../store/turns'
import type { Middleware } from '../tools/middleware'
import { readInsights } from './insights'
import { createTelemetry } from './otlp/telemetry'
import { readTrace } from './read-trace'
import { recorder } from './recorder'
import { RequestArchive } from './requests/archive'
import { TraceWriter } from './writer'

export interface Traces {
  /** First in the list, so that it times all the others. */
  readonly middleware: Middleware
  readonly routes: Routes<typeof traceContract>
  /** After the turns have stopped, and before the database closes. */
  close(): Promise<void>
}

const endings: readonly Turn['status'][] = ['done', 'limit', 'failed', 'stopped']

const turnGone = phrase(
  '找不到这一轮，它所在的对话可能已被删除。',
  'This turn is not there. Its conversation may have been deleted.',
)

export function createTraces(foundation: Foundation): Traces {
  const { db, events, host, secrets } = foundation
  const telemetry = createTelemetry(foundation)
  const archive = new RequestArchive(secrets)
  const writer = new TraceWriter(db, archive, (steps) => telemetry.send((exporter) => exporter.steps(steps)))
  // An attempt that fails leaves its work to the next.
  const expiry = host.hasWindow
    ? setInterval(() => void writer.expire().catch(() => undefined), 60_000).unref()
    : undefined

  const unsubscribe = events.subscribe((event, owner) => {
    if (event.type !== 'turn' || !owner || !endings.includes(event.turn.status)) return
    telemetry.send(async (exporter) => {
      await writer.flush()
      exporter.turn(await readTrace(foundation, owner, event.turn))
    })
  })

  async function requireTurn(identity: Identity, id: string): Promise<Turn> {
    const turn = await findTurn(db, identity, id)
    if (!turn) throw new Problem('not_found', turnGone)
    return turn
  }

  return {
    middleware: recorder(foundation, writer),
    routes: {
      ...telemetry.routes,
      async 'trace.get'({ turnId }, identity) {
        await writer.flush()
        return readTrace(foundation, identity, await requireTurn(identity, turnId))
      },
      async 'trace.request'({ spanId }, identity) {
        await writer.flush()
        return archive.read(db, { id: spanId, identityId: identity.id })
      },
      'trace.rating': ({ turnId }, identity) => findRating(db, identity, turnId),
      async 'trace.rate'({ turnId, rating }, identity) {
        await saveRating(db, identity, await requireTurn(identity, turnId), rating)
        if (rating) telemetry.send((exporter) => exporter.rating(rating))
      },
      async 'insights.summary'({ days, by }, identity) {
        await writer.flush()
        return readInsights(db, identity, days, by)
      },
    },
    async close() {
      clearInterval(expiry)
      unsubscribe()
      await writer.flush()
      await telemetry.close()
    },
  }
}
