import { randomUUID } from 'node:crypto'
import { isOpen } from '@shared/call'
import type { Retry } from '@shared/contract/traces'
import { phrase } from '@shared/phrase'
import { problemData, type ProblemData } from '@shared/problem'
import type { Foundation } from '../foundation'
import type { Attempt, ModelReply, RequestObserver } from '../models/model-client'
import type { Middleware, ModelInvocation } from '../tools/middleware'
import { withoutSecrets } from '../tools/redaction'
import type { TraceWriter } from './writer'

const stopped: ProblemData = { code: 'stopped', message: phrase('已停止。', 'Stopped.') }

/** Follows one model call through its attempts. */
class Attempts implements RequestObserver {
  readonly startedAt = Date.now()
  readonly retries: Retry[] = []
  last: Attempt | undefined
  firstTokenMs: number | null = null
  #failure: Retry | undefined

  sent(attempt: Attempt): void {
    if (this.#failure) this.retries.push(this.#failure)
    this.last = attempt
    this.firstTokenMs = null
    this.#failure = undefined
  }

  answering(): void {
    this.firstTokenMs ??= Date.now() - this.startedAt
  }

  failed(failure: Retry): void {
    this.#failure = failure
  }
}

/** Notes times, and keeps hold of the body that was sent. All other work is the writer's, later. */
export function recorder(
  { events, secrets }: Pick<Foundation, 'events' | 'secrets'>,
  writer: TraceWriter,
): Middleware {
  const running = new Map<string, number>()

  events.subscribe((event, owner) => {
    if (event.type !== 'call' || !owner || isOpen(event.call)) return
    const { id, turnId, approval } = event.call
    const endedAt = Date.now()
    const startedAt = approval?.approvedAt ?? running.get(id) ?? endedAt
    running.delete(id)
    writer.addCall({ id, identityId: owner.id, turnId, startedAt, endedAt })
  })

  function record(
    invocation: ModelInvocation,
    attempts: Attempts,
    reply: ModelReply | null,
    problem: ProblemData | null,
  ): void {
    const { request, conversationId, turnId, parentCallId, agentKey, purpose, step } = invocation
    const { startedAt, last, retries, firstTokenMs } = attempts
    const row = { id: randomUUID(), identityId: request.identity.id, turnId, startedAt }
    const series = `${conversationId} ${agentKey} ${purpose}`
    writer.addStep(
      {
        ...row,
        endedAt: Date.now(),
        messageId: step?.messageId ?? null,
        promptVersion: step?.promptVersion ?? null,
        parentCallId,
        purpose,
        agentKey,
        model: reply?.model ?? last?.model ?? null,
        provider: last?.provider ?? null,
        firstTokenMs,
        retries,
        problem,
        usage: reply?.usage ?? null,
        output: reply && !step ? secrets.redact(reply.text) : null,
      },
      last && { ...row, series, thread: parentCallId ?? '', body: last.body },
    )
  }

  return {
    async model(invocation, next) {
      const { request } = invocation
      const observer = new Attempts()
      try {
        const reply = await next({ ...invocation, request: { ...request, observer } })
        record(invocation, observer, reply, null)
        return reply
      } catch (error) {
        const problem = request.signal.aborted ? stopped : withoutSecrets(problemData(error), secrets)
        record(invocation, observer, null, problem)
        throw error
      }
    },
    tool(invocation, next) {
      const { place } = invocation.context
      if (place) running.set(place.callId, Date.now())
      return next(invocation)
    },
  }
}
