import type { Approval, Call } from '@shared/call'

/** A call that asks, or has asked, for approval. */
export type ApprovalCall = Call & { approval: Approval }

export function hasApproval(call: Call): call is ApprovalCall {
  return call.approval !== null
}
