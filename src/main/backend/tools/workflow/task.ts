import { phrase } from '@shared/phrase'
import type { Backend } from '../../backend'
import { id, labels, note } from '../kit/arguments'
import { codes } from '../kit/codes'
import { coded, identifier, plain, time } from '../kit/fields'
import type { RecordKind } from '../kit/record-kind'
import { noSuchRecord } from '../kit/refusals'

/** A task, a request and a step of its history share these. `createTime` is display text in 5.x, and not used. */
export interface FlowRow {
  readonly id: string
  readonly businessId: string
  readonly businessCode: string | null
  readonly businessTitle: string | null
  readonly flowName: string
  readonly flowStatus: string
  readonly nodeCode: string
  readonly nodeName: string
  readonly formPath: string | null
  readonly createByName: string | null
  readonly updateTime: string | null
}

export interface Step extends FlowRow {
  readonly taskId: string | null
  readonly approveName: string | null
  readonly flowTaskStatus: string | null
  readonly message: string | null
}

export const flowStatuses = codes({
  draft: ['draft', '草稿', 'Draft'],
  waiting: ['waiting', '待审核', 'Waiting'],
  finished: ['finish', '已完成', 'Finished'],
  sent_back: ['back', '已退回', 'Sent back'],
  withdrawn: ['cancel', '已撤销', 'Withdrawn'],
  void: ['invalid', '已作废', 'Void'],
  terminated: ['termination', '已终止', 'Terminated'],
})

export const stepOutcomes = codes({
  waiting: ['waiting', '待审核', 'Waiting'],
  approved: ['pass', '通过', 'Approved'],
  sent_back: ['back', '退回', 'Sent back'],
  terminated: ['termination', '终止', 'Terminated'],
  withdrawn: ['cancel', '撤销', 'Withdrawn'],
  void: ['invalid', '作废', 'Made void'],
  transferred: ['transfer', '转办', 'Transferred'],
  delegated: ['depute', '委托', 'Delegated'],
  copied: ['copy', '抄送', 'Copied'],
  approver_added: ['sign', '加签', 'Approver added'],
  approver_removed: ['sign_off', '减签', 'Approver removed'],
  timed_out: ['timeout', '超时', 'Timed out'],
})

export const flowFields = {
  business_id: identifier('businessId', phrase('单据编号', 'Request id')),
  flow_name: plain('flowName', phrase('流程', 'Workflow')),
  title: plain('businessTitle', phrase('标题', 'Title')),
  code: plain('businessCode', phrase('业务编码', 'Reference'), { detail: true }),
  applicant: plain('createByName', phrase('申请人', 'Applicant')),
  step: plain('nodeName', phrase('环节', 'Step')),
  status: coded('flowStatus', labels.status, flowStatuses),
  time: time('updateTime', phrase('时间', 'Time')),
}

export const commentField = plain('message', phrase('审批意见', 'Comment'))
export const outcomeLabel = phrase('处理结果', 'Outcome')

export function flowTitle({ flowName, businessTitle, createByName }: FlowRow): string {
  return [businessTitle || flowName, createByName].filter(Boolean).join(' · ')
}

export const taskKind: RecordKind<FlowRow> = {
  title: flowTitle,
  fields: { task_id: identifier('id'), ...flowFields },
}

export const handledKind: RecordKind<Step> = {
  title: flowTitle,
  fields: {
    ...flowFields,
    outcome: coded('flowTaskStatus', outcomeLabel, stepOutcomes),
    comment: commentField,
  },
}

export const taskId = id(phrase('待办任务', 'Task'), undefined, 'From search_todos')
export const comment = note(commentField.label, 500)

export const todoList = '/workflow/task/pageByTaskWait'
export const handledList = '/workflow/task/pageByTaskFinish'

export interface Todo extends FlowRow {
  /** Whether the workflow's designer gave this step a button. Undefined if they set none at all. */
  shows(button: 'back' | 'termination' | 'pop'): boolean | undefined
}

export async function findTodo(backend: Backend, id: string): Promise<FlowRow | undefined> {
  return (await backend.readAll<FlowRow>(todoList)).find((todo) => todo.id === id)
}

/** The backend would hand out anyone's task by its id, so it has to be among the person's own. */
export async function getTodo(backend: Backend, id: string): Promise<Todo> {
  const todo = await findTodo(backend, id)
  if (!todo) throw noSuchRecord(phrase('待办任务', 'to-do'), id, 'search_todos')
  const detail = await backend.read<{ buttonList: { code: string; show: boolean }[] | null } | null>(
    `/workflow/task/getTask/${id}`,
  )
  return { ...todo, shows: (button) => detail?.buttonList?.find(({ code }) => code === button)?.show }
}

/** The steps to which a task can be sent back, latest first. */
export function earlierSteps(
  backend: Backend,
  { id, nodeCode }: FlowRow,
): Promise<Pick<FlowRow, 'nodeCode' | 'nodeName'>[]> {
  return backend.read(`/workflow/task/getBackTaskNode/${id}/${encodeURIComponent(nodeCode)}`)
}

export async function readHistory(backend: Backend, businessId: string): Promise<Step[]> {
  const path = `/workflow/instance/flowHisTaskList/${encodeURIComponent(businessId)}`
  return (await backend.read<{ list: Step[] }>(path)).list
}
