import { expect, test } from 'vitest'
import { startApp } from '../support/app'

test.each([
  ['constructor', {}, 'unknown_route'],
  ['turn.send', { conversationId: 'c', text: '   ' }, 'bad_input'],
  ['turn.send', { conversationId: 'c', text: 'x'.repeat(200_001) }, 'bad_input'],
  ['conversation.create', { resources: ['shell'] }, 'bad_input'],
  ['settings.update', { network: { proxy: 'http://me:secret@127.0.0.1:3128', caFile: null } }, 'bad_input'],
])('%s refuses what the contract does not allow (%#)', async (route, input, code) => {
  const { core } = await startApp({ demo: false })
  expect(await core.invoke(route, input)).toMatchObject({ ok: false, problem: { code } })
})

test('only declared fields leave the core', async () => {
  const app = await startApp()
  const { turn, calls } = await app.call('get_current_time')
  expect([turn, calls[0]].flatMap(Object.keys)).not.toContain('owner')
})
