import type { Leave } from '../../company/company'
import { nextId } from '../../company/ids'
import { dayMs, epochMsOf } from '../../company/time'
import { type Call, createdNow, type Endpoint } from '../endpoint'
import { ok, type Reply } from '../reply'
import { required } from '../validation'
import type { View } from '../views'

export const leaveEndpoints: Endpoint[] = [
  { route: 'GET /workflow/leave/:id', permission: 'workflow:leave:query', handle: getLeave },
  {
    route: 'POST /workflow/leave',
    permission: 'workflow:leave:add',
    write: { title: '请假', kind: 'add' },
    handle: addLeave,
  },
]

function leaveView({ id, applyCode, leaveType, startDate, endDate, leaveDays, remark, status }: Leave): View {
  return { id, applyCode, leaveType, startDate, endDate, leaveDays, remark, status }
}

function getLeave({ tenant, query }: Call): Reply {
  const leave = tenant.leaves.find(({ id }) => id === query.id('id'))
  return ok(leave && leaveView(leave))
}

/** Unlike the system module's creates, this one returns its row. */
function addLeave(call: Call): Reply {
  const { body } = call
  const midnight = (name: string, label: string): string =>
    `${required(body.text(name), label).slice(0, 10)} 00:00:00`
  const startDate = midnight('startDate', '开始时间')
  const endDate = midnight('endDate', '结束时间')
  const leave: Leave = {
    ...createdNow(call),
    id: nextId(call.company),
    applyCode: String(Date.now()),
    leaveType: required(body.text('leaveType'), '请假类型'),
    startDate,
    endDate,
    leaveDays: (epochMsOf(endDate) - epochMsOf(startDate)) / dayMs + 1,
    remark: body.text('remark') ?? null,
    status: 'draft',
    instanceId: null,
    task: null,
    history: [],
  }
  call.tenant.leaves.push(leave)
  return ok(leaveView(leave))
}
