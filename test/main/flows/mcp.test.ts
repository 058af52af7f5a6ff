import { expect, onTestFinished, test, vi } from 'vitest'
import { appWith, stdioServer } from '../mcp/support/servers'
import { end, rule, runFlow } from './support'

const ask = {
  message: 'Which room?',
  requestedSchema: { type: 'object', properties: { room: { type: 'string' } } },
}
const book = { type: 'tool', tool: 'act', arguments: { ask }, next: 'room' }

async function appWithServer() {
  const app = await appWith({ fake: stdioServer() }, { hasWindow: true })
  await app.tools(['mcp:fake'])
  return app
}

test('an MCP tool in a flow asks until the person allows it', async () => {
  const waiting = await runFlow(await appWithServer(), { book, room: end })
  expect(waiting).toMatchObject({ status: 'awaiting_approval', pending: [{ tool: 'act' }] })
})

test('ten minutes at a server’s question do not count towards the deadline', async () => {
  const app = await appWithServer()
  await app.allow('act')
  const running = runFlow(app, {
    book,
    room: rule('end', { name: 'book.content.room' }),
    end: { ...end, message: '{{ room.name }}' },
  })
  const { id } = await vi.waitUntil(async () => (await app.api('elicitation.list', {}))[0], 10_000)

  const now = performance.now.bind(performance)
  const later = vi.spyOn(performance, 'now').mockImplementation(() => now() + 600_000)
  onTestFinished(() => later.mockRestore())
  await app.api('elicitation.answer', { id, action: 'accept', content: { room: 'B' } })
  expect(await running).toMatchObject({ status: 'done', answer: 'B' })
})
