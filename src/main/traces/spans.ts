import { innerTools } from '@shared/agent'
import { isOpen, type Call } from '@shared/call'
import type { Span } from '@shared/contract/traces'
import type { Message } from '@shared/conversation'
import type { Flow, Visit } from '@shared/flow'
import { verbatim } from '@shared/phrase'
import type { CallTime, StepRecord } from '../store/traces'

/** All that is stored of one turn. */
export interface TurnRows {
  readonly messages: readonly Message[]
  readonly calls: readonly Call[]
  readonly flow: Flow | undefined
  readonly visits: readonly Visit[]
  readonly times: { readonly steps: readonly StepRecord[]; readonly calls: readonly CallTime[] }
}

const asJson = (value: object): string => JSON.stringify(value, null, 2)

/** A call that failed has a record and may have no message. After expiry or a crash, only the message is left. */
function stepSpan(
  id: string,
  at: number,
  record: StepRecord | undefined,
  message: Message | undefined,
  calls: readonly Call[],
): Span {
  return {
    id,
    kind: 'step',
    parentId: record?.parentCallId ?? message?.parentCallId ?? null,
    startedAt: record?.startedAt ?? at,
    endedAt: at,
    purpose: record?.purpose ?? 'step',
    model: record?.model ?? message?.model ?? null,
    provider: record?.provider ?? null,
    agentKey: record?.agentKey ?? null,
    promptVersion: record?.promptVersion ?? null,
    firstTokenMs: record?.firstTokenMs ?? null,
    retries: record?.retries ?? [],
    problem: record?.problem ?? null,
    usage: message?.usage ?? record?.usage ?? null,
    output: message?.text ?? record?.output ?? '',
    reasoning: message?.reasoning ?? '',
    calls: calls.filter(({ messageId }) => messageId === message?.id).map((call) => call.id),
  }
}

function stepSpans({ messages, calls, times }: TurnRows): Span[] {
  // A request that was too long is shortened and sent again, so a message belongs to the last of its records.
  const recordOf = new Map(times.steps.map((record) => [record.messageId, record]))
  const recorded = times.steps.map((record) => {
    const message = messages.find(({ id }) => recordOf.get(id) === record)
    return stepSpan(record.id, record.endedAt, record, message, calls)
  })
  const others = messages.filter(({ id, model }) => model !== null && !recordOf.has(id))
  return [
    ...recorded,
    ...others.map((message) => stepSpan(message.id, message.createdAt, undefined, message, calls)),
  ]
}

function callSpan(call: Call, { visits, times }: TurnRows): Span {
  const { id, tool, title, status, problem, approval, createdAt } = call
  const time = times.calls.find((timed) => timed.id === id)
  const isExpert = tool === innerTools.askExpert
  const firstStep = times.steps.find(({ parentCallId }) => parentCallId === id)
  const startedAt = firstStep?.startedAt ?? time?.startedAt ?? approval?.approvedAt ?? createdAt
  const { expert } = call.arguments
  const refused = status === 'rejected' ? 'refused' : null
  return {
    id,
    kind: isExpert ? 'expert' : 'call',
    parentId: visits.find(({ messageId }) => messageId === call.messageId)?.messageId ?? call.parentCallId,
    name: isExpert && typeof expert === 'string' ? expert : tool,
    title,
    status,
    problem,
    startedAt,
    endedAt: time?.endedAt ?? startedAt,
    input: asJson(call.arguments),
    output: call.result?.text ?? approval?.rejectionReason ?? '',
    decision: approval?.approvedAt ? 'accepted' : refused,
    waitedMs: approval && time && !isOpen(call) ? time.startedAt - createdAt : null,
  }
}

function nodeSpan(
  { messageId, node, status, problem, output, startedAt, endedAt }: Visit,
  flow?: Flow,
): Span {
  return {
    id: messageId,
    kind: 'node',
    parentId: null,
    name: node,
    title: flow?.nodes[node]?.title ?? verbatim(node),
    status,
    problem,
    startedAt,
    endedAt: endedAt ?? startedAt,
    output: Object.keys(output).length > 0 ? asJson(output) : '',
  }
}

/** Depth first. A span that is still open lasts as long as what has happened under it. */
function under(parentId: string | null, spans: readonly Span[]): Span[] {
  return spans
    .filter((span) => span.parentId === parentId)
    .flatMap((span) => {
      const inner = under(span.id, spans)
      return [{ ...span, endedAt: Math.max(span.endedAt, ...inner.map(({ endedAt }) => endedAt)) }, ...inner]
    })
}

export function spansOf(rows: TurnRows): Span[] {
  const spans = [
    ...stepSpans(rows),
    ...rows.calls.map((call) => callSpan(call, rows)),
    ...rows.visits.map((visit) => nodeSpan(visit, rows.flow)),
  ]
  // Within one millisecond, a call still follows the step that made it and precedes the next.
  const made = spans.flatMap((span) => (span.kind === 'step' ? [span.id, ...span.calls] : []))
  const order = (a: Span, b: Span): number =>
    a.startedAt - b.startedAt || made.indexOf(a.id) - made.indexOf(b.id)
  return under(null, spans.toSorted(order))
}
