import { onTestFinished } from 'vitest'
import { startModelServer } from '../support/model-server'
import { openWindow } from './support/window'

export const notice = { notice_title: '周五 18:00 机房停电', notice_content: '请提前保存工作。' }

/** The window on the demo company, with a scripted model that plays `replies`. Options are openWindow's. */
export async function openChat(replies = [], options = {}) {
  const model = await startModelServer(...replies)
  onTestFinished(model.close)
  const window = await openWindow({ demo: true, ...options, env: { ...model.env, ...options.env } })
  const { page, client } = window
  const composer = page.getByRole('textbox', { name: '消息' })

  /** Runs a tool in a conversation of its own, and gives the call. */
  async function call(tool, args = {}) {
    const { id: conversationId } = await client('conversation.create', {})
    await client('turn.call', { conversationId, tool, arguments: args, alone: true })
    return (await client('turn.outcome', { conversationId })).calls[0]
  }

  return {
    ...window,
    model,
    composer,
    call,
    rows: async (tool, args) => (await call(tool, args)).result.blocks[0].rows,
    button: (name, within = page) => within.getByRole('button', { name, exact: true }),
    card: (name) => page.getByRole('region', { name, exact: true }),
    /** Waits until the open screen shows this text. */
    see: (text) => page.getByRole('main').getByText(text).first().waitFor(),
    async say(text) {
      await composer.fill(text)
      await page.getByRole('button', { name: '发送', exact: true }).click()
    },
  }
}
