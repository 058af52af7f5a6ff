import { expect, onTestFinished, test, vi } from 'vitest'
import { EventBus } from '@main/event-bus'
import { startClock } from '@main/turn/work-clock'
import { startApp } from '../../support/app'

const searching = (text, args) => ({ text, calls: [['search_user', args]] })
const handOver = { calls: [['ask_expert', { expert: 'people', task: 'Count everyone' }]] }

test.each([
  [
    [
      'Let me try searching once more.',
      'Let me try searching once more!',
      'OK, let me try searching once more',
    ],
  ],
  [['我再换个关键词查一下。', '我再换个关键词查一下吧', '好，我再换个关键词查一下']],
])('nearly the same message three times, with nothing found, is a repetition', async (texts) => {
  const app = await startApp()
  app.model.queue(...texts.map((text, index) => searching(text, { keyword: `nobody${index}` })))
  const { turn } = await app.ask('Go')
  expect(turn).toMatchObject({
    status: 'limit',
    problem: { message: { en: expect.stringContaining('Nearly the same') } },
  })
})

test('paging is no repetition, even with the same words each time', async () => {
  const app = await startApp()
  app.model.queue(
    ...[1, 2, 3, 4, 5, 6].map((page) => searching('Reading the next page.', { page, page_size: 5 })),
  )
  expect((await app.ask('Go')).status).toBe('done')
})

test('the order of the arguments does not hide a repetition', async () => {
  const app = await startApp()
  const [one, other] = [searching('', { keyword: 'a', page: 1 }), searching('', { page: 1, keyword: 'a' })]
  app.model.queue(one, other, one)
  expect((await app.ask('Go')).turn.problem.code).toBe('repetition')
})

test('a guard inside an expert ends the turn and names the expert, who goes on where it was', async () => {
  const app = await startApp()
  app.model.queue(handOver, ...Array.from({ length: 10 }, (_, page) => searching('', { page: page + 1 })))
  const { turn, conversationId } = await app.ask('Go')
  expect(turn).toMatchObject({ status: 'limit', problem: { code: 'step_limit' } })
  expect(turn.problem.message.en).toMatch(/^“People expert”: The limit of 10 steps/)

  app.model.queue(handOver, () => `I have ${app.model.results().length} pages.`)
  await app.api('turn.continue', { conversationId })
  expect((await app.outcome(conversationId)).status).toBe('done')
  expect(app.model.results().at(-1)).toContain('I have 10 pages.')
})

test('the clock stands still while an MCP server waits for the person', async () => {
  vi.useFakeTimers({ toFake: ['performance'] })
  onTestFinished(() => vi.useRealTimers())
  const events = new EventBus()
  let asked = false
  const clock = startClock({ events, isAsked: async () => asked }, { id: 'me' }, { workedMs: 500 })
  for (const [ms, next] of [
    [1000, true],
    [600_000, false],
    [2000, false],
  ]) {
    vi.advanceTimersByTime(ms)
    asked = next
    await events.changed('elicitations')
  }
  expect(clock.workedMs()).toBe(3500)
})
