import type { Leave, Task } from '../../company/company'
import { nodes, nodesBefore } from '../../company/leave-workflow'
import type { Call, Endpoint } from '../endpoint'
import { among, ascending, equals, inRange, like, page, pageReply } from '../lists'
import { ok, refuse, type Reply } from '../reply'
import { definition, historyView, instanceView, nodeView, stepView, taskView } from './workflow-views'

export const workflowEndpoints: Endpoint[] = [
  { route: 'GET /workflow/task/pageByTaskWait', handle: listToDos },
  { route: 'GET /workflow/task/pageByTaskFinish', handle: listHandled },
  // The demo's workflow copies nobody in.
  { route: 'GET /workflow/task/pageByTaskCopy', handle: (call) => pageReply(call, [], 0) },
  { route: 'GET /workflow/task/getTask/:taskId', handle: getTask },
  { route: 'GET /workflow/task/getBackTaskNode/:taskId/:nodeCode', handle: listEarlierNodes },
  {
    route: 'GET /workflow/instance/pageByCurrent',
    permission: 'workflow:instance:currentList',
    handle: listOwnRequests,
  },
  {
    route: 'GET /workflow/instance/flowHisTaskList/:businessId',
    permission: 'workflow:instance:query',
    handle: getHistory,
  },
]

export function findOpenTask(
  { tenant }: Call,
  id: string | undefined,
): { leave: Leave; task: Task } | undefined {
  const leave = tenant.leaves.find(({ task }) => task && task.id === id)
  return leave?.task ? { leave, task: leave.task } : undefined
}

function matchingRequests({ tenant, query }: Call): Leave[] {
  const isOfWorkflow =
    like(definition.flowName, query.text('flowName')) &&
    like(definition.flowCode, query.text('flowCode')) &&
    equals(definition.category, query.text('category'))
  return tenant.leaves.filter(
    ({ instanceId, createBy }) => isOfWorkflow && instanceId && among(createBy, query.ids('createByIds')),
  )
}

function matchesTask({ query }: Call, { nodeCode, createTime }: Task): boolean {
  return like(nodes[nodeCode].name, query.text('nodeName')) && inRange(createTime, query)
}

/** A request that was sent back to its applicant is no longer `waiting`, so it is not a to-do. */
function listToDos(call: Call): Reply {
  const rows = matchingRequests(call)
    .flatMap((leave) => (leave.task && leave.status === 'waiting' ? [{ ...leave.task, leave }] : []))
    .filter((task) => task.assigneeIds.includes(call.session.userId) && matchesTask(call, task))
  return page(call, rows.sort(ascending('id')).reverse(), (_, task) => taskView(call, task.leave, task))
}

function listHandled(call: Call): Reply {
  const rows = matchingRequests(call)
    .flatMap((leave) =>
      leave.history.map((handled) => ({ ...handled, createTime: handled.task.createTime, leave })),
    )
    .filter(({ approver, task }) => approver === call.session.userId && matchesTask(call, task))
  return page(call, rows.sort(ascending('id')).reverse(), (_, row) =>
    historyView(call, row.leave, row.task, row),
  )
}

function listOwnRequests(call: Call): Reply {
  const own = matchingRequests(call).filter(({ createBy }) => createBy === call.session.userId)
  return page(call, own.reverse(), instanceView)
}

/** As on the real server, anyone who is signed in may read any task. */
function getTask(call: Call): Reply {
  const found = findOpenTask(call, call.query.id('taskId'))
  if (!found) return ok()
  const buttons = { pop: false, trust: false, transfer: false, copy: false, back: true, termination: true }
  return ok({
    ...taskView(call, found.leave, found.task),
    category: null,
    categoryName: null,
    businessCode: null,
    assigneeIds: null,
    assigneeNames: null,
    applyNode: found.task.nodeCode === 'applicant',
    buttonList: Object.entries(buttons).map(([code, show]) => ({ code, value: null, show })),
  })
}

function listEarlierNodes(call: Call): Reply {
  const { task } = findOpenTask(call, call.query.id('taskId')) ?? refuse('任务不存在！')
  return ok(nodesBefore(task.nodeCode).map(nodeView))
}

function getHistory(call: Call): Reply {
  const id = call.query.text('businessId')
  const leave =
    call.tenant.leaves.find((leave) => leave.id === id && leave.instanceId) ?? refuse('流程实例获取失败!')
  const open = leave.task ? [stepView(call, leave, leave.task)] : []
  const handled = leave.history.toReversed().map((step) => stepView(call, leave, step.task, step))
  return ok({ list: [...open, ...handled], instanceId: leave.instanceId })
}
