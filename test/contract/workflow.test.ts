import { expect, it } from 'vitest'
import { crashed, dateTime, done, refusal, writes } from './support/contract'
import { uniqueName } from './support/records'

/** Needs the sample workflow `leave1` published. Its first approver is the super administrator. */
writes('workflow', (on) => {
  const act = (action: string, body: object, wire = on.admin) =>
    wire.send('POST', `/workflow/task/${action}`, body)
  const toDo = async (businessId: string) =>
    (await on.admin.rows('/workflow/task/pageByTaskWait')).find((task) => task.businessId === businessId)
  const history = async ({ businessId }) =>
    (await on.admin.data(`/workflow/instance/flowHisTaskList/${businessId}`)).list
  const statusOf = async ({ businessId }) => (await on.admin.data(`/workflow/leave/${businessId}`)).status

  async function submit() {
    const form = {
      leaveType: '1',
      startDate: '2030-01-07 00:00:00',
      endDate: '2030-01-08 00:00:00',
      remark: uniqueName(),
    }
    const businessId = (await on.admin.must('POST', '/workflow/leave', form)).data.id
    const started = await on.admin.must('POST', '/workflow/task/startWorkFlow', {
      businessId,
      flowCode: 'leave1',
    })
    await on.admin.must('POST', '/workflow/task/completeTask', { taskId: started.data.taskId })
    return toDo(businessId)
  }

  it('lists a to-do with no title, and keeps its form in the business module', async () => {
    const task = await submit()
    const { user } = await on.admin.data('/system/user/getInfo')
    expect(task).toMatchObject({
      flowCode: 'leave1',
      flowStatus: 'waiting',
      flowStatusName: '待审核',
      businessTitle: null,
      createBy: String(user.userId),
      createByName: user.nickName,
      createTime: on.admin.is5 ? '刚刚' : dateTime,
      updateTime: dateTime,
    })
    expect(await on.admin.data(`/workflow/leave/${task.businessId}`)).toMatchObject({
      leaveDays: 2,
      startDate: dateTime,
    })
    expect(await on.admin.data(`/workflow/task/getTask/${task.id}`)).toMatchObject({
      applyNode: false,
      assigneeNames: null,
      buttonList: expect.arrayContaining([{ code: 'back', show: true, value: null }]),
    })
    expect(await on.admin.rows('/workflow/instance/pageByCurrent')).toContainEqual(
      expect.objectContaining({ id: task.instanceId, createTime: dateTime, flowStatusName: null }),
    )
    await act('terminationTask', { taskId: task.id })
  })

  it('approves once, and records the outcome under a different name in each list', async () => {
    const task = await submit()
    expect(await act('completeTask', { taskId: task.id, message: '同意' })).toEqual(done)
    expect(await act('completeTask', { taskId: task.id })).toEqual(refusal('流程任务不存在或任务已审批！'))
    expect(await act('terminationTask', { taskId: task.id })).toEqual(refusal('任务不存在！'))
    expect(await on.admin.data(`/workflow/task/getTask/${task.id}`)).toBeNull()

    const steps = await history(task)
    expect(steps[0]).toMatchObject({ flowStatus: 'waiting', updateTime: null })
    expect(steps.find(({ taskId }) => taskId === task.id)).toMatchObject({
      flowStatus: 'pass',
      flowTaskStatus: null,
      message: '同意',
      updateTime: dateTime,
      [on.admin.is5 ? 'approveName' : 'approverName']: task.assigneeNames,
    })
    expect(await on.admin.rows('/workflow/task/pageByTaskFinish')).toContainEqual(
      expect.objectContaining({
        businessId: task.businessId,
        flowStatus: 'waiting',
        flowTaskStatus: 'pass',
        message: '同意',
      }),
    )
  })

  it('sends back only to a named node, and the applicant gets no to-do', async () => {
    const task = await submit()
    const [{ nodeCode, nodeName }] = await on.admin.data(
      `/workflow/task/getBackTaskNode/${task.id}/${task.nodeCode}`,
    )
    expect(nodeName).toBe('申请人')
    expect(await act('backProcess', { taskId: task.id })).toEqual(
      on.admin.is5 ? crashed : refusal('未找到跳转类型匹配的目标节点!'),
    )
    expect(await act('backProcess', { taskId: task.id, nodeCode, message: '请补充' })).toEqual(done)
    expect(await statusOf(task)).toBe('back')
    expect(await history(task)).toContainEqual(
      expect.objectContaining({ flowStatus: 'back', skipType: 'REJECT' }),
    )
    expect(await toDo(task.businessId)).toBeUndefined()
  })

  it('terminates with a comment, which history marks as PASS', async () => {
    const task = await submit()
    expect(await act('terminationTask', { taskId: task.id, comment: '不批' })).toEqual({
      ...done,
      data: true,
    })
    expect(await statusOf(task)).toBe('termination')
    expect(await history(task)).toContainEqual(
      expect.objectContaining({ flowStatus: 'termination', skipType: 'PASS', message: '不批' }),
    )
  })

  it('shows a task to anyone, but lets only an assignee act', async () => {
    const task = await submit()
    const { wire } = await on.records.person('5')
    expect((await wire.data(`/workflow/task/getTask/${task.id}`)).id).toBe(task.id)
    const refused = wire.is5 ? crashed : refusal('无法跳转到该节点,请检查当前用户是否有权限!')
    expect(await act('completeTask', { taskId: task.id }, wire)).toEqual(refused)
    expect(await act('terminationTask', { taskId: task.id }, wire)).toEqual(refused)
    await act('terminationTask', { taskId: task.id })
  })

  it('has no history for an unknown request', async () => {
    expect(await on.admin.get('/workflow/instance/flowHisTaskList/1')).toEqual(refusal('流程实例获取失败!'))
  })
})
