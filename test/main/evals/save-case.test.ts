import { expect, test, vi } from 'vitest'
import { parse } from 'yaml'
import { startApp } from '../../support/app'
import { notice, startWithBackend } from '../../support/company'
import { playing, scripts } from './scripts'
import { evaluate } from './support'

vi.setConfig({ testTimeout: 60_000 })

const save = (app, { conversationId, turn }) => app.api('eval.saveCase', { conversationId, turnId: turn.id })
const caseIn = ({ base64 }) => parse(Buffer.from(base64, 'base64').toString()).cases[0]

async function converse(app, steps, decide = app.approve) {
  app.model.otherwise = playing(steps)
  let outcome = await app.ask('请处理：#1')
  while (outcome.pending.length > 0) outcome = await decide(outcome.pending)
  return outcome
}

async function resultOf(app, file, steps) {
  app.model.otherwise = playing(steps)
  return (await evaluate(app, { files: [file] })).cases[0].attempts[0][0].result
}

test('a saved change passes when it is made again, though its new record gets another id', async () => {
  const app = await startApp()
  await app.approve((await app.call('create_notice', notice)).pending)
  const { right, wrong } = scripts['change-new-team-zh']
  const file = await save(app, await converse(app, right))
  expect(caseIn(file)).toMatchObject({
    ask: ['请处理：#1'],
    expect: { changes: [{ before: { user_name: 'chenxinyi' } }, { after: { dept_name: '算法组' } }] },
  })
  expect([await resultOf(app, file, right), await resultOf(app, file, wrong)]).toEqual(['passed', 'failed'])
})

test('a saved look-up expects its reads, and a rejection is decided the same way again', async () => {
  const app = await startApp()
  const steps = [
    ['search_user', { keyword: 'clerk' }],
    ['disable_user', { user_id: '4' }],
  ]
  const file = await save(app, await converse(app, steps, app.reject))
  expect(caseIn(file).reject).toEqual(['disable_user'])
  expect([await resultOf(app, file, steps), await resultOf(app, file, [])]).toEqual(['passed', 'failed'])
})

test('a turn that needs a record which a fresh company lacks is refused', async () => {
  const app = await startApp()
  await app.approve((await app.call('create_notice', notice)).pending)
  const { notice_id } = JSON.parse((await app.call('search_notice', { keyword: '停电' })).answer).rows[0]
  const outcome = await converse(app, [['delete_notice', { notice_id }]])
  await expect(save(app, outcome)).rejects.toThrow('delete_notice fails there')
  await expect(save(app, await app.call('get_current_time'))).rejects.toThrow('Ask again')
})

test('an MCP server that was on is left out, since an evaluation has none', async () => {
  const app = await startApp()
  const { id } = await app.api('conversation.create', { resources: ['pack:back-office', 'mcp:files'] })
  app.model.otherwise = playing([['get_current_user', {}]])
  await app.api('turn.send', { conversationId: id, text: 'Who am I?' })
  const file = await save(app, {
    conversationId: id,
    ...(await app.api('turn.outcome', { conversationId: id })),
  })
  expect(await resultOf(app, file, [['get_current_user', {}]])).toBe('passed')
})

test('nothing from a real backend becomes a case', async () => {
  const { app } = await startWithBackend()
  await expect(save(app, await converse(app, []))).rejects.toThrow('demo company’s admin')
})
