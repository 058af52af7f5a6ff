import type { Company, HandledTask, Leave, NodeCode, Tenant } from './company'
import { nextId } from './ids'

type Ids = Pick<Company, 'lastId'>

/** The one published workflow. Its nodes are passed in this order. */
export const nodes: Record<NodeCode, { name: string; next: NodeCode; roleKeys: string[] }> = {
  applicant: { name: '申请人', next: 'manager', roleKeys: [] },
  manager: { name: '主管审批', next: 'personnel', roleKeys: ['superadmin', 'admin'] },
  personnel: { name: '人事审核', next: 'end', roleKeys: ['hr', 'admin'] },
  end: { name: '结束', next: 'end', roleKeys: [] },
}

export function nodesBefore(nodeCode: NodeCode): NodeCode[] {
  const earlier: NodeCode[] = []
  for (let node: NodeCode = 'applicant'; node !== nodeCode; node = nodes[node].next) earlier.unshift(node)
  return earlier
}

/** Opens the applicant's own task. Completing it submits the request. */
export function startWorkflow(ids: Ids, leave: Leave, time: string): void {
  leave.instanceId ??= nextId(ids)
  leave.task ??= { id: nextId(ids), nodeCode: 'applicant', assigneeIds: [leave.createBy], createTime: time }
}

export interface Decision extends Pick<HandledTask, 'approver' | 'outcome' | 'message'> {
  time: string
  /** Where a request that is sent back goes. */
  backTo?: NodeCode
}

/** Closes the open task, and opens the next one unless the workflow has ended. */
export function handleTask(ids: Ids, tenant: Tenant, leave: Leave, decision: Decision): void {
  const { task } = leave
  if (!task) return
  const { time, backTo, ...handled } = decision
  const target = decision.outcome === 'termination' ? 'end' : (backTo ?? nodes[task.nodeCode].next)
  leave.history.push({ ...handled, id: nextId(ids), task, targetNodeCode: target, updateTime: time })

  if (target === 'end') {
    leave.task = null
    leave.status = decision.outcome === 'termination' ? 'termination' : 'finish'
    return
  }
  const assigneeIds = target === 'applicant' ? [leave.createBy] : holdersOf(tenant, nodes[target].roleKeys)
  leave.task = { id: nextId(ids), nodeCode: target, assigneeIds, createTime: time }
  leave.status = target === 'applicant' ? 'back' : 'waiting'
}

function holdersOf(tenant: Tenant, roleKeys: string[]): string[] {
  const roles = tenant.roles.filter(({ roleKey }) => roleKeys.includes(roleKey))
  return tenant.users
    .filter(({ roleIds }) => roles.some(({ roleId }) => roleIds.includes(roleId)))
    .map(({ userId }) => userId)
}
