import type { Leave, Task } from '../../company/company'
import { type Decision, handleTask, nodesBefore, startWorkflow } from '../../company/leave-workflow'
import { serverTime } from '../../company/time'
import type { Call, Endpoint } from '../endpoint'
import { crash, crashOrRefuse, ok, refuse, type Reply } from '../reply'
import { required } from '../validation'
import { findOpenTask } from './workflow'
import { definition } from './workflow-views'

const write = { title: '任务管理', kind: 'add' } as const

export const workflowWriteEndpoints: Endpoint[] = [
  { route: 'POST /workflow/task/startWorkFlow', write, handle: start },
  { route: 'POST /workflow/task/completeTask', write, handle: approve },
  { route: 'POST /workflow/task/backProcess', write, handle: sendBack },
  { route: 'POST /workflow/task/terminationTask', write, handle: terminate },
]

function start({ body, company, tenant }: Call): Reply {
  const businessId = required(body.text('businessId'), '业务ID')
  const leave = tenant.leaves.find(({ id }) => id === businessId)
  if (!leave || body.text('flowCode') !== definition.flowCode) crash()
  if (leave.status !== 'draft' && leave.status !== 'back') refuse('该单据已提交过申请,正在审批中！')
  startWorkflow(company, leave, serverTime())
  return ok({ processInstanceId: leave.instanceId, taskId: leave.task?.id }, '提交成功')
}

function ownTask(call: Call, whenHandled: string): { leave: Leave; task: Task } {
  const found = findOpenTask(call, required(call.body.id('taskId'), '任务id')) ?? refuse(whenHandled)
  const isAssignee = found.task.assigneeIds.includes(call.session.userId)
  return isAssignee ? found : crashOrRefuse(call.dialect, '无法跳转到该节点,请检查当前用户是否有权限!')
}

function decide(
  call: Call,
  leave: Leave,
  comment: string,
  decision: Pick<Decision, 'outcome' | 'backTo'>,
): void {
  const { body, company, tenant, session, state } = call
  const message = body.text(comment) ?? null
  handleTask(company, tenant, leave, { ...decision, message, approver: session.userId, time: serverTime() })
  const next = leave.task
  if (!next || !body.list('messageType')?.includes('1')) return
  const text = `有新的【${definition.flowName}】单据已经提交至您，请您及时处理。`
  call.afterwards(() => state.push.send({ text, type: 'message', source: 'workflow' }, next.assigneeIds))
}

function approve(call: Call): Reply {
  decide(call, ownTask(call, '流程任务不存在或任务已审批！').leave, 'message', { outcome: 'pass' })
  return ok()
}

function sendBack(call: Call): Reply {
  const { leave, task } = ownTask(call, '任务不存在！')
  const backTo =
    nodesBefore(task.nodeCode).find((code) => code === call.body.text('nodeCode')) ??
    crashOrRefuse(call.dialect, '未找到跳转类型匹配的目标节点!')
  decide(call, leave, 'message', { outcome: 'back', backTo })
  return ok()
}

function terminate(call: Call): Reply {
  decide(call, ownTask(call, '任务不存在！').leave, 'comment', { outcome: 'termination' })
  return ok(true)
}
