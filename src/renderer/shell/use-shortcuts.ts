import { useEffect } from 'react'
import { openConversation, openSettings } from '../core'
import { openPalette } from './palette'

export function useShortcuts(): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (!(event.ctrlKey || event.metaKey) || document.querySelector('[role=dialog]')) return
      if (event.shiftKey && event.code === 'KeyO') openConversation(null)
      else if (event.code === 'Comma') openSettings()
      else if (event.code === 'KeyK') openPalette()
      else return
      event.preventDefault()
    }
    window.addEventListener('keydown', onKeyDown)
    return () => window.removeEventListener('keydown', onKeyDown)
  }, [])
}
