import { expect, test, vi } from 'vitest'
import { startApp } from '../../support/app'
import { generations, standIn } from './support'

test.each(generations)(
  'on %i.x, an approved write whose token died waits for a sign-in and runs once',
  async (generation) => {
    const [app, server] = await Promise.all([
      startApp({ demo: false, hasWindow: true, model: null }),
      standIn({ generation }),
    ])
    await app.signIn(server)
    const { pending, conversationId } = await app.call('create_notice', {
      notice_title: '机房停电',
      notice_content: '周五 18:00',
    })
    server.expireTokens()
    expect((await app.approve(pending)).status).toBe('awaiting_sign_in')

    await app.signIn(server)
    await vi.waitFor(async () => expect((await app.outcome(conversationId)).status).toBe('done'), 10_000)
    const { calls } = await app.call('search_notice', { keyword: '机房停电' })
    expect(calls[0].result.blocks[0].total).toBe(1)
  },
)
