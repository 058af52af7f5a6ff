import { expect, test } from 'vitest'
import { tourModel } from '@shared/conversation'
import { tourPrompts, tourStops } from '@shared/tour'
import { startApp } from '../../support/app'
import { rowsOf } from '../../support/company'

test.each(tourPrompts.flatMap(({ zh, en }) => [zh, en]))(
  '“%s” goes through the gate, and is marked as scripted',
  async (prompt) => {
    const app = await startApp({ model: null })
    const asked = await app.ask(prompt)
    const { calls, answer, conversationId } =
      asked.pending.length > 0 ? await app.approve(asked.pending) : asked

    expect(calls).toMatchObject([{ status: 'done' }])
    expect(answer).toMatch(/^(［脚本演示］|\[Scripted tour\])/)
    expect((await app.api('conversation.open', { id: conversationId })).messages.at(-1).model).toBe(tourModel)
  },
)

test('the tour does not claim a notice that was rejected', async () => {
  const app = await startApp({ model: null })
  const { answer } = await app.reject((await app.ask(tourStops.notice.en)).pending)
  expect(answer).toContain('did not go through')
})

test('free text gets the offer to connect a model', async () => {
  const app = await startApp({ model: null })
  expect((await app.ask('What is the weather?')).turn.problem.code).toBe('no_model')
})

test('the demo company keeps its data between starts', async () => {
  const app = await startApp({ model: null })
  await app.approve((await app.ask(tourStops.notice.en)).pending)
  const { calls } = await (await app.restart()).call('search_notice', { keyword: 'Server room power cut' })
  expect(rowsOf(calls[0])).toHaveLength(1)
})
