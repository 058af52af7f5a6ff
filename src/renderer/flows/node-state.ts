import type { Call } from '@shared/call'
import type { Turn } from '@shared/conversation'
import type { Visit } from '@shared/flow'

export type NodeState = Exclude<Visit['status'], 'open'> | 'idle' | 'working' | 'waiting' | 'skipped'

/** An open visit stands as its turn and its calls do. */
export function stateOf(visit: Visit | undefined, turn: Turn, calls: readonly Call[]): NodeState {
  if (!visit) return 'idle'
  if (visit.status === 'done' && visit.output.error && visit.output.approved) return 'failed'
  if (visit.status === 'done') return visit.output.approved === false ? 'skipped' : 'done'
  if (visit.status !== 'open') return visit.status
  const own = calls.filter(({ messageId }) => messageId === visit.messageId).map(({ status }) => status)
  if (own.includes('unknown')) return 'unknown'
  if (own.length > 0 && own.every((status) => status === 'done')) return 'done'
  if (turn.status === 'running') return own.includes('pending') ? 'waiting' : 'working'
  return turn.status === 'awaiting_approval' || turn.status === 'awaiting_sign_in' ? 'waiting' : 'stopped'
}
