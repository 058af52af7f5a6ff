import type { ReactNode } from 'react'
import { innerTools } from '@shared/agent'
import { QuestionCard } from '../flows/question-card'
import type { ApprovalCall } from './approval-call'
import { ApprovalCard } from './approval-card'
import { BatchCard } from './batch-card'

/** The approvals of one step. */
export function Approvals({ calls }: { calls: readonly ApprovalCall[] }): ReactNode {
  const [first, second] = calls
  if (first && first.tool === innerTools.askPerson) return <QuestionCard call={first} />
  return second ? <BatchCard calls={calls} /> : first && <ApprovalCard call={first} />
}
