import { app, Menu, nativeTheme } from 'electron'
import type { Bridge } from '@shared/contract'
import { createClient } from '@shared/contract/client'
import type { Language } from '@shared/phrase'
import { languageOf } from '../language'
import { applicationMenu } from './menus'

/** Keeps the menus and the window's frame in step with the settings, and gives their language. */
export async function followAppearance(core: Bridge): Promise<() => Language> {
  let language: Language

  async function apply(): Promise<void> {
    const settings = await createClient(core)('settings.get', {})
    language = settings.language ?? languageOf(app.getLocale())
    nativeTheme.themeSource = settings.theme
    Menu.setApplicationMenu(applicationMenu(language))
  }

  await apply()
  core.subscribe((event) => {
    if (event.type === 'changed' && event.subject === 'settings') apply().catch(console.error)
  })
  return () => language
}
