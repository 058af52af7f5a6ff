import { Notification, type BrowserWindow } from 'electron'
import type { Bridge } from '@shared/contract'
import { phrase, type Language } from '@shared/phrase'
import { bringForward } from './window'

const title = phrase('有操作等待你确认', 'A change is waiting for your approval')
// A notification can show on a locked screen, so it names no record.
const body = phrase('确认之前不会有任何改动。', 'Nothing changes until you approve it.')

/** One notification for each conversation that comes to wait while the person is elsewhere. */
export function notifyOfApprovals(core: Bridge, window: BrowserWindow, language: () => Language): void {
  const shown = new Map<string, Notification>()

  function withdraw(conversationId: string): void {
    shown.get(conversationId)?.close()
    shown.delete(conversationId)
  }

  core.subscribe((event) => {
    if (event.type !== 'turn' || window.isDestroyed()) return
    const { conversationId, status } = event.turn
    if (status !== 'awaiting_approval') return withdraw(conversationId)
    if (window.isFocused() || shown.has(conversationId) || !Notification.isSupported()) return

    const notification = new Notification({ title: title[language()], body: body[language()] })
    shown.set(conversationId, notification)
    notification.on('click', () => bringForward(window)).show()
  })
  window.on('focus', () => shown.forEach((_, conversationId) => withdraw(conversationId)))
}
