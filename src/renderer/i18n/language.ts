import { createInstance } from 'i18next'
import { initReactI18next, useTranslation } from 'react-i18next'
import type { Language } from '@shared/phrase'

export const i18n = createInstance()
// React escapes what it draws.
void i18n.use(initReactI18next).init({ lng: 'zh', resources: {}, interpolation: { escapeValue: false } })

export const locales: Record<Language, string> = { zh: 'zh-CN', en: 'en-GB' }

const languageOf = (tag: string): Language => (tag.startsWith('zh') ? 'zh' : 'en')

/** Null follows the system. */
export function setLanguage(choice: Language | null): void {
  const language = choice ?? languageOf(navigator.language)
  document.documentElement.lang = locales[language]
  if (language !== i18n.language) void i18n.changeLanguage(language)
}

export function currentLanguage(): Language {
  return languageOf(i18n.language)
}

export function useLanguage(): Language {
  return languageOf(useTranslation().i18n.language)
}
