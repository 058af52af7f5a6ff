import type { Arguments, CallRequest } from '@shared/call'
import type { Identity } from '@shared/identity'
import { phrase } from '@shared/phrase'
import { isProblem, Problem, problemData } from '@shared/problem'
import type { ToolResult } from '@shared/result'
import type { EventBus } from '../event-bus'
import type { Secrets } from '../secrets/secrets'
import type { StoredCall } from '../store/calls'
import { admit, visibleTool, type Admission, type Checks } from './admission'
import { askFor, changedSincePreview, isAsPreviewed, isOverdue, orOvertaken } from './approval'
import { callContext, outsideContext, type CallContext } from './call-context'
import type { CallChange, Ledger, Move } from './ledger'
import { afterHarmlessError, mayChangeSomething, runToOutcome } from './outcome'
import { withoutSecrets } from './redaction'
import type { ReadBack } from './tool'

/** Who is calling, and under which checks. */
export interface Passage extends Checks {
  readonly identity: Identity
  readonly signal: AbortSignal
  readonly dryRun?: boolean
}

function afterReadBack(call: StoredCall, { matches, result, undo }: ReadBack): CallChange {
  return {
    readBack: matches ? 'matches' : 'differs',
    result,
    undo: call.undo ?? (matches ? undo : null) ?? null,
  }
}

/**
 * The one path by which a tool runs:
 * is it visible → identity → backend permission → arguments → rule → approval → run → record.
 */
export class Gate {
  readonly #ledger: Ledger
  readonly #events: EventBus
  readonly #secrets: Secrets

  constructor(parts: { ledger: Ledger; events: EventBus; secrets: Secrets }) {
    this.#ledger = parts.ledger
    this.#events = parts.events
    this.#secrets = parts.secrets
  }

  /** Takes a call as far as it can go without the person. */
  async submit(call: StoredCall, passage: Passage): Promise<StoredCall> {
    const context = callContext(call, passage, this.#events)
    let admission: Admission
    try {
      if (passage.dryRun) {
        await visibleTool(passage.toolset, call.tool).tool.bind(call.arguments)
        return await this.#move(call, passage, { status: 'skipped' })
      }
      admission = await admit(call, passage, context)
    } catch (error) {
      return this.#move(call, passage, afterHarmlessError(error, passage.signal))
    }
    if (admission.asks) return this.#move(call, passage, askFor(admission, passage.toolset))
    return (await this.#run(call, passage, admission, context, {})).call
  }

  /** Throws if the approval was not carried out. */
  async approve(call: StoredCall, passage: Passage): Promise<StoredCall> {
    return orOvertaken(await this.#carryOut(call, passage))
  }

  /** Goes on, after a sign-in, with a call that met a dead token. */
  async resume(call: StoredCall, passage: Passage): Promise<StoredCall> {
    const { approval } = call
    if (!approval?.approvedAt) return this.submit(call, passage)
    if (isOverdue(call)) return this.#move(call, passage, { status: 'expired' })
    try {
      return (await this.#carryOut(call, passage)).call
    } catch (error) {
      if (!isProblem(error, 'unreachable')) throw error
      const cautions = [problemData(error).message, ...approval.cautions]
      return this.#move(call, passage, {
        status: 'pending',
        approval: { ...approval, cautions, approvedAt: null },
      })
    }
  }

  /** Gives a pending call other arguments. If they fail a check, it throws and the call stays as it was. */
  async edit(call: StoredCall, typed: Arguments, passage: Passage): Promise<StoredCall> {
    const args = withoutSecrets(typed, this.#secrets)
    const context = callContext(call, passage, this.#events)
    const admission = await admit({ tool: call.tool, arguments: args }, passage, context)
    const change = { ...askFor(admission, passage.toolset, { edited: true }), arguments: args }
    return orOvertaken(await this.#store(call, passage, change))
  }

  /** Reads back the record of a write that ran or may have. A match settles an unknown outcome. */
  async check(call: StoredCall, passage: Passage): Promise<StoredCall> {
    const bound = await visibleTool(passage.toolset, call.tool).tool.bind(call.arguments)
    if (!bound.readBack || (call.status !== 'unknown' && call.status !== 'done')) {
      throw new Problem(
        'cannot_check',
        phrase(
          '这次调用无法自动核对，请到对应的系统里查看。',
          'This call cannot be checked from here. Look in the system that it went to.',
        ),
      )
    }
    const found = await bound.readBack(callContext(call, passage, this.#events))
    const settled: CallChange = found.matches ? { status: 'done', problem: null } : {}
    return this.#move(call, passage, { ...afterReadBack(call, found), ...settled })
  }

  /** A read from outside any conversation, where there is nobody to ask. */
  async read(request: CallRequest, passage: Passage, caller: string): Promise<ToolResult> {
    const { identity, toolset } = passage
    const entry = { ...request, identity, caller, ruling: toolset.verdicts.get(request.tool) ?? null }
    try {
      const isRead = visibleTool(toolset, request.tool).tool.effect === 'read'
      const admission = isRead ? await admit(request, passage, outsideContext(passage)) : null
      if (!admission || admission.asks) {
        const message = phrase(
          `${request.tool} 需要本人确认，只能在对话中使用。`,
          `${request.tool} needs the person’s approval, so it can be used only in a conversation.`,
        )
        throw new Problem('needs_approval', message)
      }
      const result = withoutSecrets(await admission.run(), this.#secrets)
      await this.#ledger.recordOutside({ ...entry, to: 'done', problem: null })
      return result
    } catch (error) {
      const problem = withoutSecrets(problemData(error), this.#secrets)
      await this.#ledger.recordOutside({ ...entry, to: 'failed', problem })
      throw new Problem(problem.code, problem.message)
    }
  }

  /** Checks everything again, since days may have passed. */
  async #carryOut(call: StoredCall, passage: Passage): Promise<Move> {
    passage.signal.throwIfAborted()
    const context = callContext(call, passage, this.#events)
    const approved = { approval: call.approval && { ...call.approval, approvedAt: Date.now() } }
    let admission: Admission
    try {
      admission = await admit(call, passage, context)
    } catch (error) {
      // The approval is still good when the backend, or the app, is back.
      if (isProblem(error, 'unreachable') || passage.signal.aborted) throw error
      return this.#store(call, passage, { ...approved, ...afterHarmlessError(error, passage.signal) })
    }
    if (isAsPreviewed(call, admission, this.#secrets))
      return this.#run(call, passage, admission, context, approved)
    const again = askFor(admission, passage.toolset, {
      edited: call.approval?.edited,
      because: changedSincePreview,
    })
    return { moved: false, call: await this.#move(call, passage, again) }
  }

  async #run(
    call: StoredCall,
    passage: Passage,
    admission: Admission,
    context: CallContext,
    approved: CallChange,
  ): Promise<Move> {
    const { verdict, bound } = admission
    const claim = (status: 'running' | 'delegated'): Promise<Move> =>
      this.#ledger.move(passage.identity, call, { ...approved, status }, verdict)
    if (verdict.tool.effect === 'delegate') return claim('delegated')

    let current = call
    // Stored before the call leaves: whoever wins this one update is the only one to run it.
    if (call.approval || mayChangeSomething(verdict.tool)) {
      const claimed = await claim('running')
      if (!claimed.moved) return claimed
      current = claimed.call
    }
    current = await this.#move(current, passage, await runToOutcome(admission, context))
    if (current.status === 'done' || current.status === 'unknown') context.revealPasswords()

    if (current.status === 'done') {
      // The write stands whether or not it can be read back, and the card says which.
      const found = await bound.readBack?.(context).catch(() => undefined)
      if (found) current = await this.#move(current, passage, afterReadBack(current, found))
    }
    return { moved: true, call: current }
  }

  #store(call: StoredCall, passage: Passage, change: CallChange): Promise<Move> {
    const { result, problem, approval, undo } = { ...call, ...change }
    const told = withoutSecrets({ result, problem, approval, undo }, this.#secrets)
    return this.#ledger.move(
      passage.identity,
      call,
      { ...change, ...told },
      passage.toolset.verdicts.get(call.tool),
    )
  }

  async #move(call: StoredCall, passage: Passage, change: CallChange): Promise<StoredCall> {
    return (await this.#store(call, passage, change)).call
  }
}
