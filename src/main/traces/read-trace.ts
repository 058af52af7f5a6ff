import type { Trace } from '@shared/contract/traces'
import type { Turn } from '@shared/conversation'
import type { Identity } from '@shared/identity'
import type { Foundation } from '../foundation'
import { listCalls } from '../store/calls'
import { findFlowRun, listVisits } from '../store/flow-runs'
import { listMessages } from '../store/messages'
import { findReaction, listTimes } from '../store/traces'
import { withoutSecrets } from '../tools/redaction'
import { spansOf } from './spans'
import { oldestKept } from './writer'

export async function readTrace(
  { db, secrets }: Pick<Foundation, 'db' | 'secrets'>,
  identity: Identity,
  turn: Turn,
): Promise<Trace> {
  const run = await findFlowRun(db, identity, turn.id)
  const visits = run ? await listVisits(db, identity, run) : []
  const messages = await listMessages(db, identity, [turn.id])
  const spans = spansOf({
    messages,
    calls: await listCalls(db, identity, [turn.id]),
    times: await listTimes(db, identity, turn.id),
    flow: run?.flow,
    visits: visits.filter(({ turnId }) => turnId === turn.id),
  })
  const own = messages.filter(({ parentCallId }) => parentCallId === null)
  const trace: Trace = {
    turn,
    spans,
    flow: run?.flow.key ?? null,
    question: own.find(({ role }) => role === 'user')?.text ?? '',
    answer: own.findLast(({ role }) => role === 'assistant')?.text ?? '',
    endedAt: Math.max(turn.createdAt, ...spans.map(({ endedAt }) => endedAt)),
    expired: turn.createdAt < oldestKept(),
    reaction: await findReaction(db, identity, turn),
  }
  return withoutSecrets(trace, secrets)
}
