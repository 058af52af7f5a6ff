import type { Turn } from '@shared/conversation'
import { request } from '../core'
import { attempt } from '../ui'
import { changeUnsent, readUnsent } from './composer-store'

/** The composer gives up the message only once the core has stored it. */
export async function sendFrom(conversationId: string, sent = readUnsent(conversationId)): Promise<void> {
  changeUnsent(conversationId, { queued: false })
  await request('turn.send', { conversationId, ...sent })
  const { text, attachments } = readUnsent(conversationId)
  changeUnsent(conversationId, {
    text: text.startsWith(sent.text) ? text.slice(sent.text.length) : text,
    attachments: attachments.filter((attachment) => !sent.attachments.includes(attachment)),
  })
}

/** A queued message goes once the turn is done. After any other end it is the person's to send. */
export function releaseQueued({ conversationId, status }: Turn): void {
  if (!readUnsent(conversationId).queued) return
  if (status === 'done') void attempt(() => sendFrom(conversationId))
  else if (['failed', 'stopped', 'limit'].includes(status)) changeUnsent(conversationId, { queued: false })
}
