import { app, nativeTheme } from 'electron'
import type { Bridge } from '@shared/contract'
import { createClient } from '@shared/contract/client'
import type { Language } from '@shared/phrase'
import { languageOf } from '../language'

export interface Appearance {
  readonly language: () => Language
  readonly onChange: (listener: () => void) => void
}

/** Keeps the window's frame in step with the settings, and tells their language. */
export async function followAppearance(core: Bridge): Promise<Appearance> {
  const listeners: (() => void)[] = []
  let language: Language

  async function apply(): Promise<void> {
    const settings = await createClient(core)('settings.get', {})
    language = settings.language ?? languageOf(app.getLocale())
    nativeTheme.themeSource = settings.theme
    for (const listener of listeners) listener()
  }

  await apply()
  core.subscribe((event) => {
    if (event.type === 'changed' && event.subject === 'settings') apply().catch(console.error)
  })
  return { language: () => language, onChange: (listener) => void listeners.push(listener) }
}
