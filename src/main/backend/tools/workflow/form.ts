import { phrase } from '@shared/phrase'
import type { Backend } from '../../backend'
import { codes } from '../kit/codes'
import { coded, plain, time } from '../kit/fields'
import { holds } from '../kit/lookup'
import type { RecordKind } from '../kit/record-kind'
import type { FlowRow } from './task'

export interface Leave {
  readonly applyCode: string | null
  readonly leaveType: string
  readonly startDate: string
  readonly endDate: string
  readonly leaveDays: number
  readonly remark: string | null
}

/** The backend has no dictionary for these: its web page holds them. */
const leaveTypes = codes({
  personal: ['1', '事假', 'Personal leave'],
  time_off_in_lieu: ['2', '调休', 'Time off in lieu'],
  sick: ['3', '病假', 'Sick leave'],
  marriage: ['4', '婚假', 'Marriage leave'],
})

export const leaveKind: RecordKind<Leave> = {
  title: (leave) => leave.applyCode ?? '',
  fields: {
    leave_type: coded('leaveType', phrase('请假类型', 'Type of leave'), leaveTypes),
    start: time('startDate', phrase('开始时间', 'Start')),
    end: time('endDate', phrase('结束时间', 'End')),
    days: plain('leaveDays', phrase('天数', 'Days')),
    reason: plain('remark', phrase('请假原因', 'Reason')),
  },
}

export const formNotShown = phrase(
  '这里无法显示这项任务的表单。请先在后台网页的「我的待办」中查看，再做决定。',
  'This task’s form cannot be shown here. Read it on the back office’s web page, under 我的待办, before you decide.',
)

/** A form lives in its own business module, and the leave request is the only one that every backend has. */
export async function readForm(backend: Backend, { formPath, businessId }: FlowRow): Promise<Leave | null> {
  if (!formPath?.startsWith('/workflow/leaveEdit') || !holds(backend, 'workflow:leave:query')) return null
  return backend.read(`/workflow/leave/${encodeURIComponent(businessId)}`)
}

/** The page on which the back office itself opens the task. */
export function webPageOf(
  { webAddress }: Backend,
  { formPath, businessId, id }: FlowRow,
): string | undefined {
  if (!webAddress) return undefined
  if (!formPath || !/^\/[\w/-]+$/.test(formPath)) return webAddress
  return `${webAddress}${formPath}?${new URLSearchParams({ id: businessId, type: 'approval', taskId: id })}`
}
