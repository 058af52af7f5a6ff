import { expect, it } from 'vitest'
import { startWithBackend } from '../../../support/company'
import { effectsOf, shownBy } from './support'

/** An app whose backend's answers under one path are rewritten, for set-ups that the demo company lacks. */
async function answering(path, rewrite) {
  const { app, wire } = await startWithBackend()
  wire.intercept = async ({ url }, forward) => {
    const response = await forward()
    return url.includes(path) ? Response.json(rewrite(await response.json())) : response
  }
  const call = async (tool, args) => (await app.call(tool, args)).calls[0]
  const firstTask = async () => JSON.parse((await call('search_todos')).result.text).rows[0].task_id
  return { call, firstTask, wire }
}

it.for([
  ['approve_task', { code: 'pop', show: true }, 'next approver has to be chosen'],
  ['send_back_task', { code: 'back', show: false }, 'does not allow sending back'],
  ['terminate_task', { code: 'termination', show: false }, 'does not allow terminating'],
])('%s keeps to the buttons that the workflow gives a step', async ([tool, button, reason]) => {
  const { call, firstTask } = await answering('/getTask/', (reply) => ({
    ...reply,
    data: { buttonList: [button] },
  }))
  const { approval, problem } = await call(tool, { task_id: await firstTask() })
  expect(approval).toBeNull()
  expect(problem.message.en).toContain(reason)
})

it('never shows a leave form for another module’s task', async () => {
  const { call, firstTask } = await answering('/pageByTaskWait', (reply) => ({
    ...reply,
    rows: reply.rows.map((row) => ({ ...row, formPath: '/purchase/order/index' })),
  }))
  const { preview } = (await call('approve_task', { task_id: await firstTask() })).approval
  expect(effectsOf(preview)).toContain('form cannot be shown')
  expect(shownBy(preview)).not.toHaveProperty('Type of leave')
})

it('refuses to count a huge log after one small request', async () => {
  const { call, wire } = await answering('/operlog/', (reply) => ({ ...reply, total: 2_000_000 }))
  const { problem } = await call('count_operation_logs', { group_by: 'day' })
  expect(problem).toMatchObject({
    code: 'too_many_rows',
    message: { en: expect.stringContaining('Shorten the period') },
  })
  expect(wire.sent.filter(({ url }) => url.includes('/operlog/'))).toHaveLength(1)
})

it('lists departments that somebody has moved into a circle', async () => {
  const { call } = await answering('/dept/list', (reply) => {
    const [one, other] = reply.data
    return {
      ...reply,
      data: [
        { ...one, parentId: other.deptId },
        { ...other, parentId: one.deptId },
      ],
    }
  })
  expect(JSON.parse((await call('search_dept')).result.text).total).toBe(2)
})
