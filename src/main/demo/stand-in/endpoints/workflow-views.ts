import type { HandledTask, Leave, NodeCode, Task } from '../../company/company'
import { nodes } from '../../company/leave-workflow'
import { dayMs, epochMsOf, serverTime } from '../../company/time'
import type { Call } from '../endpoint'
import { findUser, type View } from '../views'
import { labelOf } from './dictionaries'

export const definition = {
  definitionId: '1874250111000000001',
  flowName: '请假申请-普通',
  flowCode: 'leave1',
  version: '1',
  category: '103',
  categoryName: '请假',
  formCustom: 'N',
  formPath: '/workflow/leaveEdit/index',
}

/** 5.x sends a task's creation time as text for display. */
function taskTime({ dialect }: Call, time: string): string {
  if (dialect.generation === 6) return time
  const minutes = Math.floor((Date.now() - epochMsOf(time)) / 60_000)
  const sameAs = (other: string, length: number): boolean => time.startsWith(other.slice(0, length))
  if (minutes < 1) return '刚刚'
  if (minutes < 60) return `${minutes}分钟前`
  if (sameAs(serverTime(), 10)) return `今天 ${time.slice(11, 16)}`
  if (sameAs(serverTime(Date.now() - dayMs), 10)) return `昨天 ${time.slice(11, 16)}`
  return time.slice(sameAs(serverTime(), 4) ? 5 : 0, 16)
}

/** The workflow engine keeps people as comma-joined text, even where the id is small. */
function people(call: Call, userIds: string[]): { ids: string; names: string } {
  return {
    ids: userIds.map((id) => call.dialect.id('user', id)).join(','),
    names: userIds.flatMap((id) => findUser(call, id)?.nickName ?? []).join(','),
  }
}

export function nodeView(nodeCode: NodeCode): View {
  return { nodeCode, nodeName: nodes[nodeCode].name, nodeType: nodeCode === 'end' ? 2 : 1 }
}

function requestView(call: Call, leave: Leave): View {
  const applicant = people(call, [leave.createBy])
  return {
    ...definition,
    ...call.dialect.tenantField(call.tenant.tenantId),
    businessId: leave.id,
    businessCode: leave.applyCode,
    businessTitle: null,
    flowStatus: leave.status,
    flowStatusName: null,
    createBy: applicant.ids,
    createByName: applicant.names,
  }
}

export function instanceView(call: Call, leave: Leave): View {
  return {
    ...requestView(call, leave),
    ...nodeView(leave.task?.nodeCode ?? 'end'),
    id: leave.instanceId,
    createTime: leave.createTime,
    updateTime: leave.history.at(-1)?.updateTime ?? leave.createTime,
    activityStatus: 1,
  }
}

export function taskView(call: Call, leave: Leave, task: Task): View {
  const assignees = people(call, task.assigneeIds)
  return {
    ...requestView(call, leave),
    ...nodeView(task.nodeCode),
    id: task.id,
    instanceId: leave.instanceId,
    createTime: taskTime(call, task.createTime),
    updateTime: task.createTime,
    flowStatusName: labelOf(call, 'wf_business_status', leave.status),
    assigneeIds: assignees.ids,
    assigneeNames: assignees.names,
    applyNode: null,
    buttonList: null,
  }
}

/** A row of history, for an open task or, with `handled`, for a closed one. */
export function historyView(call: Call, leave: Leave, task: Task, handled?: HandledTask): View {
  const approvers = people(call, handled ? [handled.approver] : task.assigneeIds)
  const minutes = handled && Math.round((epochMsOf(handled.updateTime) - epochMsOf(task.createTime)) / 60_000)
  return {
    ...requestView(call, leave),
    ...nodeView(task.nodeCode),
    id: handled?.id ?? task.id,
    instanceId: leave.instanceId,
    taskId: null,
    createTime: taskTime(call, task.createTime),
    updateTime: handled?.updateTime ?? null,
    targetNodeCode: handled?.targetNodeCode ?? null,
    targetNodeName: handled ? nodes[handled.targetNodeCode].name : null,
    approver: approvers.ids,
    [call.dialect.generation === 5 ? 'approveName' : 'approverName']: approvers.names,
    skipType: null,
    flowTaskStatus: handled?.outcome ?? null,
    message: handled?.message ?? null,
    runDuration: minutes === undefined ? null : `${minutes}分钟`,
  }
}

/** In one request's history a step's outcome is `flowStatus`, and the request's own fields are null. */
export function stepView(call: Call, leave: Leave, task: Task, handled?: HandledTask): View {
  const unread =
    'flowName flowCode version category categoryName businessId businessCode createBy createByName flowTaskStatus'
  return {
    ...historyView(call, leave, task, handled),
    ...Object.fromEntries(unread.split(' ').map((name) => [name, null])),
    flowStatus: handled?.outcome ?? 'waiting',
    ...(handled && { taskId: task.id, skipType: handled.outcome === 'back' ? 'REJECT' : 'PASS' }),
  }
}
