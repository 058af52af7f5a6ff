import { useLayoutEffect } from 'react'
import type { Preferences } from '@shared/contract/settings'
import { setLanguage } from '../i18n'

/** Applies the chosen language and theme, or the system's until the choice is known. */
export function useAppearance(preferences: Preferences | undefined): void {
  const { language = null, theme = 'system' } = preferences ?? {}
  useLayoutEffect(() => setLanguage(language), [language])
  useLayoutEffect(() => {
    const system = matchMedia('(prefers-color-scheme: dark)')
    function apply(): void {
      document.documentElement.dataset.theme =
        theme === 'system' ? (system.matches ? 'dark' : 'light') : theme
    }
    apply()
    system.addEventListener('change', apply)
    return () => system.removeEventListener('change', apply)
  }, [theme])
}
