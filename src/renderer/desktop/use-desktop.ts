import { useEffect } from 'react'
import { focusComposer } from '../conversation/composer-store'
import { openConversation } from '../core'
import { shell } from './shell'
import { useTurnNotifications } from './use-turn-notifications'

/** What the window does for a person who is working in another program. */
export function useDesktop(): void {
  useTurnNotifications()
  useEffect(
    () =>
      shell.onQuickQuestion(() => {
        openConversation(null)
        focusComposer()
      }),
    [],
  )
}
