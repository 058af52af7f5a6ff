import { setTimeout as pause } from 'node:timers/promises'
import { expect, test, vi } from 'vitest'
import { appWith, stdioServer } from './support/servers'

const properties = { seats: { type: 'integer', minimum: 1 }, room: { type: 'string', default: 'A' } }
const ask = {
  message: 'How many seats?',
  requestedSchema: { type: 'object', properties, required: ['seats'] },
}

async function asked(config) {
  const app = await appWith({ fake: stdioServer({}, config) }, { hasWindow: true })
  await app.tools(['mcp:fake'])
  await app.allow('act')
  const running = app.run('act', { ask })
  const [question] = await vi.waitUntil(async () => {
    const open = await app.api('elicitation.list', {})
    return open.length > 0 && open
  }, 10_000)
  return { app, running, question }
}

test('a form is checked and sent with its defaults, and the call waits as long as the person takes', async () => {
  const { app, running, question } = await asked({ timeoutSeconds: 1 })
  expect(question).toMatchObject({ server: 'fake', message: 'How many seats?' })
  const answer = (content) => app.api('elicitation.answer', { id: question.id, action: 'accept', content })
  await expect(answer({ seats: 0 })).rejects.toThrow('seats: must be >= 1')
  await pause(1200)
  await answer({ seats: 4 })
  expect(JSON.parse((await running).result.text)).toEqual({
    action: 'accept',
    content: { seats: 4, room: 'A' },
  })
})

test('Stop withdraws the question', async () => {
  const { app, running, question } = await asked()
  await app.api('turn.stop', { conversationId: question.conversationId })
  await running
  expect(await app.api('elicitation.list', {})).toEqual([])
})

test('where nobody can answer, it is declined with a note', async () => {
  const { result } = await (await appWith({ fake: stdioServer() })).run('act', { ask })
  expect(result.text).toMatch(/"decline"[^]*“How many seats\?”.*nobody could answer/)
})
