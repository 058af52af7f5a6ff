import type { Language } from '@shared/phrase'

export function languageOf(locale: string): Language {
  return locale.startsWith('zh') ? 'zh' : 'en'
}

export function systemLanguage(): Language {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env
  return languageOf(LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale)
}
