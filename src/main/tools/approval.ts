import type { Approval } from '@shared/call'
import { phrase, type Phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import type { Preview } from '@shared/result'
import type { Secrets } from '../secrets/secrets'
import type { StoredCall } from '../store/calls'
import type { Admission } from './admission'
import type { Toolset } from './filter'
import type { CallChange, Move } from './ledger'
import { withoutSecrets } from './redaction'
import { allowedBeforeChange } from './rules'

const lifetimeMs = 7 * 24 * 60 * 60 * 1000

const definitionChanged = phrase(
  '这个工具的定义在你允许之后变了，所以再问一次。',
  'This tool’s definition has changed since you allowed it, so it asks again.',
)

export const changedSincePreview = phrase(
  '预览之后情况有变，没有执行任何操作。请看过现在的内容再决定。',
  'Something changed after the preview, so nothing was done. Look at it as it is now, then decide.',
)

export function newApproval(preview: Preview): Approval {
  return {
    preview,
    cautions: [],
    canAlwaysAllow: false,
    edited: false,
    expiresAt: Date.now() + lifetimeMs,
    approvedAt: null,
    rejectionReason: null,
  }
}

/** The change that makes a call an approval, or shows a pending one afresh. */
export function askFor(
  { verdict, plan, cautions }: Admission,
  toolset: Toolset,
  { edited = false, because }: { edited?: boolean; because?: Phrase } = {},
): CallChange {
  const { tool } = verdict
  const approval: Approval = {
    ...newApproval(plan.preview),
    cautions: [
      ...(because ? [because] : []),
      ...(allowedBeforeChange(tool, toolset.filter.rules) ? [definitionChanged] : []),
      ...cautions,
    ],
    // A rule that asks, or a caution, would go on asking whatever the person allowed.
    canAlwaysAllow: tool.effect !== 'write' && verdict.rule === null && cautions.length === 0,
    edited,
  }
  return { status: 'pending', approval, definitionHash: tool.definitionHash ?? null }
}

/** Whether the call would now do just what the person was shown. */
export function isAsPreviewed(
  call: StoredCall,
  { verdict, plan, cautions }: Admission,
  secrets: Secrets,
): boolean {
  const [shown, now] = withoutSecrets([call.approval?.preview, plan.preview], secrets)
  return (
    call.definitionHash === (verdict.tool.definitionHash ?? null) &&
    JSON.stringify(shown) === JSON.stringify(now) &&
    cautions.every((caution) => call.approval?.cautions.some(({ en }) => en === caution.en))
  )
}

/** An approved call that met a dead token has not run, so it can still be decided. */
export function isUndecided(call: StoredCall): call is StoredCall & { approval: Approval } {
  return call.approval !== null && (call.status === 'pending' || call.status === 'awaiting_sign_in')
}

export function isOverdue(call: StoredCall): boolean {
  return isUndecided(call) && call.approval.expiresAt <= Date.now()
}

const laterStates: Partial<Record<StoredCall['status'], Phrase>> = {
  running: phrase('这项确认已经批准，正在执行。', 'This was already approved, and is running.'),
  done: phrase('这项确认已经批准并执行过了。', 'This was already approved, and has run.'),
  rejected: phrase('这项确认已被拒绝。', 'This was already rejected.'),
  cancelled: phrase('这项确认已撤回，没有执行。', 'This was withdrawn, and did not run.'),
  expired: phrase(
    '这项确认已超过 7 天，没有执行。请重新提出。',
    'This expired after 7 days, and did not run. Ask again.',
  ),
}

/** Why a verdict on an earlier revision of the call cannot be carried out. */
export function overtaken(call: StoredCall): Problem {
  if (call.status === 'pending') return new Problem('changed_since_preview', changedSincePreview)
  if (call.problem) return new Problem(call.problem.code, call.problem.message)
  const decided = phrase('这项确认已经处理过了。', 'This has already been decided.')
  return new Problem('already_decided', laterStates[call.status] ?? decided)
}

export function orOvertaken({ moved, call }: Move): StoredCall {
  if (!moved) throw overtaken(call)
  return call
}
