import { useEffect } from 'react'
import { openSettings } from '../core'
import { openPalette } from './palette'
import { startConversation } from './start-conversation'

export function useShortcuts(): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (!(event.ctrlKey || event.metaKey) || document.querySelector('[role=dialog]')) return
      if (event.shiftKey && event.code === 'KeyO') startConversation()
      else if (event.code === 'Comma') openSettings()
      else if (event.code === 'KeyK') openPalette()
      else return
      event.preventDefault()
    }
    window.addEventListener('keydown', onKeyDown)
    return () => window.removeEventListener('keydown', onKeyDown)
  }, [])
}
