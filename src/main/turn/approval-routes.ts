import { innerTools } from '@shared/agent'
import type { approvalContract, ApprovalVerdict } from '@shared/contract/approvals'
import type { Identity } from '@shared/identity'
import { phrase } from '@shared/phrase'
import { Problem, problemData, type ProblemData } from '@shared/problem'
import type { Routes } from '../dispatch'
import { countPendingCalls, listPendingCalls, type StoredCall } from '../store/calls'
import { findTurn } from '../store/turns'
import { isOverdue, orOvertaken } from '../tools/approval'
import type { Passage } from '../tools/gate'
import { acquireFor } from './acquire'
import { beginCall } from './begin'
import { requireUndecided } from './expiry'
import { requireCall, requireConversation } from './lookup'
import type { TurnParts } from './parts'
import { recover } from './recovery'
import { resumeOnceDecided } from './resume'

/** Gives `act` the checks that hold for the call's thread now, not those of when it was proposed. */
function withPassage<Value>(
  parts: TurnParts,
  identity: Identity,
  call: StoredCall,
  act: (passage: Passage) => Promise<Value>,
): Promise<Value> {
  const { db } = parts
  return parts.activity.run(call.conversationId, async (signal) => {
    const conversation = await requireConversation(db, identity, call.conversationId)
    const turn = await findTurn(db, identity, call.turnId)
    const chain: StoredCall[] = []
    for (let id = call.parentCallId; id; id = chain[0]?.parentCallId ?? null)
      chain.unshift(await requireCall(db, identity, id))

    const lease = await acquireFor(
      { parts, identity, conversation, signal, turn: { resources: turn?.resources ?? null } },
      chain,
    )
    const { toolset, middleware } = lease.assembly
    return act({ identity, signal, toolset, middleware }).finally(() => lease.release())
  })
}

async function carryOut(parts: TurnParts, identity: Identity, verdict: ApprovalVerdict): Promise<void> {
  const call = await requireUndecided(parts, identity, verdict)
  if (verdict.verdict === 'reject') {
    const approval = call.approval && {
      ...call.approval,
      rejectionReason: parts.secrets.redact(verdict.reason) || null,
    }
    orOvertaken(await parts.ledger.move(identity, call, { status: 'rejected', approval }))
    return
  }
  if (call.tool === innerTools.askPerson) return parts.flows.accept(parts, identity, call)
  if (verdict.always && !call.approval?.canAlwaysAllow) {
    throw new Problem(
      'always_asks',
      phrase('这个工具每次都需要确认。', 'This tool asks every time, and cannot be always allowed.'),
    )
  }
  await withPassage(parts, identity, call, (passage) => parts.gate.approve(call, passage))
  if (verdict.always) {
    await parts.ruleBook.save(identity, {
      pattern: call.tool,
      decision: 'allow',
      definitionHash: call.definitionHash,
    })
  }
}

interface Decided {
  readonly call: StoredCall
  readonly problem: ProblemData | null
}

const stoppedFirst: ProblemData = {
  code: 'stopped',
  message: phrase('已停止，这一项没有执行。', 'It was stopped before this one, which did not run.'),
}

async function decide(
  parts: TurnParts,
  identity: Identity,
  asked: readonly { verdict: ApprovalVerdict; call: StoredCall }[],
  signal: AbortSignal,
): Promise<Decided[]> {
  const rows: Decided[] = []
  for (const { verdict } of asked) {
    const problem = signal.aborted
      ? stoppedFirst
      : await carryOut(parts, identity, verdict).then(() => null, problemData)
    rows.push({ call: await requireCall(parts.db, identity, verdict.id), problem })
  }
  if (signal.aborted && !parts.activity.isClosing) return rows
  for (const turnId of new Set(asked.map(({ call }) => call.turnId)))
    await resumeOnceDecided(parts, identity, turnId)
  return rows
}

export function approvalRoutes(parts: TurnParts): Routes<typeof approvalContract> {
  const { db, gate } = parts
  return {
    async 'approval.list'(_input, identity) {
      await recover(parts, identity)
      return (await listPendingCalls(db, identity)).filter(({ call }) => !isOverdue(call))
    },

    async 'approval.count'(_input, identity) {
      await recover(parts, identity)
      return countPendingCalls(db, identity, Date.now())
    },

    async 'approval.get'({ id }, identity) {
      await recover(parts, identity)
      return requireCall(db, identity, id)
    },

    async 'approval.decide'({ verdicts }, identity) {
      await recover(parts, identity)
      const asked = await Promise.all(
        verdicts.map(async (verdict) => ({ verdict, call: await requireCall(db, identity, verdict.id) })),
      )
      const rows: Decided[] = []
      for (const conversationId of new Set(asked.map(({ call }) => call.conversationId))) {
        const own = asked.filter(({ call }) => call.conversationId === conversationId)
        // One piece of work, so that Stop ends the rest of a batch and keeps the turn from going on.
        rows.push(
          ...(await parts.activity.run(conversationId, (signal) => decide(parts, identity, own, signal))),
        )
      }
      return rows
    },

    async 'approval.edit'({ arguments: args, ...seen }, identity) {
      const call = await requireUndecided(parts, identity, seen)
      return withPassage(parts, identity, call, (passage) => gate.edit(call, args, passage))
    },

    async 'approval.check'({ id }, identity) {
      const call = await requireCall(db, identity, id)
      return withPassage(parts, identity, call, (passage) => gate.check(call, passage))
    },

    async 'approval.undo'({ id }, identity) {
      const { undo, conversationId } = await requireCall(db, identity, id)
      if (!undo)
        throw new Problem('cannot_undo', phrase('这项修改无法撤销。', 'This change cannot be undone.'))
      return beginCall(parts, identity, conversationId, { ...undo, alone: true })
    },
  }
}
