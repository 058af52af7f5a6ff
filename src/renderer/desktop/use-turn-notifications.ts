import { useEffect } from 'react'
import type { Turn } from '@shared/conversation'
import { openConversation, subscribe } from '../core'
import { shell } from './shell'
import { useStrings } from './strings'

const shown = new Map<string, Notification>()

function withdraw(conversationId: string): void {
  shown.get(conversationId)?.close()
  shown.delete(conversationId)
}

const withdrawAll = (): void => shown.forEach((_, conversationId) => withdraw(conversationId))

/** Tells of a turn that ends or comes to wait while the person is elsewhere. */
export function useTurnNotifications(): void {
  const t = useStrings()
  useEffect(() => {
    function announce({ conversationId, status }: Turn): void {
      if (status === 'running' || status === 'stopped') return withdraw(conversationId)
      if (document.hasFocus() || Notification.permission !== 'granted') return
      if (shown.get(conversationId)?.title === t(status)) return

      // It can show on a locked screen, so it names no record and quotes no answer.
      const notification = new Notification(t(status), { tag: conversationId })
      notification.addEventListener('click', () => {
        shell.bringForward()
        openConversation(conversationId)
      })
      shown.set(conversationId, notification)
    }
    return subscribe((event) => event.type === 'turn' && announce(event.turn))
  }, [t])

  useEffect(() => {
    window.addEventListener('focus', withdrawAll)
    return () => {
      window.removeEventListener('focus', withdrawAll)
      // They lead to conversations of the identity that is leaving.
      withdrawAll()
    }
  }, [])
}
