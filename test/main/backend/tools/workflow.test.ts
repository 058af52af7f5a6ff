import { expect, it } from 'vitest'
import { writes } from '../../../contract/support/contract'
import { password, uniqueName } from '../../../contract/support/records'
import { changesOf, effectsOf, openDesk, shownBy } from './support'

/** Needs the sample workflow `leave1` published. Its first approver is the super administrator. */
writes('workflow tools', (on) => {
  const statusOf = async ({ businessId }) => (await on.admin.data(`/workflow/leave/${businessId}`)).status

  async function submit() {
    const remark = uniqueName()
    const form = { leaveType: '3', startDate: '2030-01-07 00:00:00', endDate: '2030-01-08 00:00:00', remark }
    const businessId = (await on.admin.must('POST', '/workflow/leave', form)).data.id
    const { data } = await on.admin.must('POST', '/workflow/task/startWorkFlow', {
      businessId,
      flowCode: 'leave1',
    })
    await on.admin.must('POST', '/workflow/task/completeTask', { taskId: data.taskId })
    const todos = await on.admin.rows('/workflow/task/pageByTaskWait')
    return { ...todos.find((task) => task.businessId === businessId), remark }
  }

  it('shows the form, approves with a comment, and finds that in the history', async () => {
    const task = await submit()
    const desk = await openDesk(on.admin.server)
    expect(
      (await desk.read('search_todos', { from: task.updateTime.slice(0, 10) })).data.rows,
    ).toContainEqual(
      expect.objectContaining({ task_id: task.id, time: expect.stringMatching(/^\d{4}-.*\+08:00$/) }),
    )
    expect((await desk.read('get_task', { task_id: task.id })).data).toMatchObject({
      form: { leave_type: 'sick', start: '2030-01-07T00:00:00+08:00', reason: task.remark },
      can_send_back_to: ['申请人'],
    })

    const approved = await desk.change('approve_task', { task_id: task.id, comment: '同意' })
    expect(changesOf(approved.preview)).toEqual({ Outcome: ['Waiting', 'Approved'], Comment: [null, '同意'] })
    expect(shownBy(approved.preview)).toMatchObject({ 'Type of leave': 'Sick leave', Reason: task.remark })
    expect(approved).toMatchObject({
      readBack: 'matches',
      data: { business_id: task.businessId, outcome: 'approved' },
    })

    const { rows } = (await desk.read('get_request_history', { business_id: task.businessId })).data
    expect(rows[0].outcome).toBe('waiting')
    expect(rows).toContainEqual(
      expect.objectContaining({ approver: task.assigneeNames, outcome: 'approved', comment: '同意' }),
    )
    expect(await desk.refusal('approve_task', { task_id: task.id })).toMatch(/^no_such_record/)
  })

  it('sends back to the applicant unless told otherwise', async () => {
    const task = await submit()
    const desk = await openDesk(on.admin.server)
    expect(await desk.refusal('send_back_task', { task_id: task.id, to_step: '董事会' })).toContain('申请人')
    const sent = await desk.change('send_back_task', { task_id: task.id, comment: '请补材料' })
    expect(effectsOf(sent.preview)).toContain('申请人')
    expect(sent.readBack).toBe('matches')
    expect(await statusOf(task)).toBe('back')
    expect((await desk.read('search_my_requests', { status: 'sent_back' })).result.text).toContain(
      task.businessId,
    )
  })

  it('terminates, with the comment under the name that this endpoint wants', async () => {
    const task = await submit()
    const desk = await openDesk(on.admin.server)
    const ended = await desk.change('terminate_task', { task_id: task.id, comment: '不予批准' })
    expect(ended).toMatchObject({ readBack: 'matches', undo: null, data: { comment: '不予批准' } })
    expect(await statusOf(task)).toBe('termination')
  })

  it('lets no call set the handler or variables, or touch another person’s task', async () => {
    const task = await submit()
    const desk = await openDesk(on.admin.server)
    expect(await desk.refusal('approve_task', { task_id: task.id, handler: '3' })).toMatch(/^bad_arguments/)
    expect(await desk.refusal('approve_task', { task_id: task.id, variables: {} })).toMatch(/^bad_arguments/)

    const { user } = await on.records.person('5')
    const other = await openDesk(on.admin.server, user.userName, password)
    for (const tool of ['get_task', 'approve_task', 'send_back_task', 'terminate_task']) {
      expect(await other.refusal(tool, { task_id: task.id })).toMatch(/^no_such_record/)
    }
    await on.admin.must('POST', '/workflow/task/terminationTask', { taskId: task.id })
  })
})
