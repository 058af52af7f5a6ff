import type { ReactNode } from 'react'
import type { ApprovalCall } from './approval-call'
import { ApprovalCard } from './approval-card'
import { BatchCard } from './batch-card'

/** The approvals of one step. */
export function Approvals({ calls }: { calls: readonly ApprovalCall[] }): ReactNode {
  const [first, second] = calls
  return second ? <BatchCard calls={calls} /> : first && <ApprovalCard call={first} />
}
