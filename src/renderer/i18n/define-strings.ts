import { useTranslation } from 'react-i18next'
import type { Phrase } from '@shared/phrase'
import { i18n } from './language'

export type Entry = Phrase & { enOne?: string }
export type Translate<Key extends string> = (key: Key, values?: Record<string, string | number>) => string

/** A string that takes `count`. Chinese has one form and English two. */
export function counted(zh: string, enOne: string, en: string): Entry {
  return { zh, en, enOne }
}

/** Registers a folder's strings, and returns the hook that reads them. */
export function defineStrings<Key extends string>(
  namespace: string,
  entries: Record<Key, Entry>,
): () => Translate<Key> {
  for (const [key, { zh, en, enOne }] of Object.entries<Entry>(entries)) {
    i18n.addResource('zh', namespace, key, zh)
    i18n.addResource('en', namespace, key, en)
    if (enOne) i18n.addResource('en', namespace, `${key}_one`, enOne)
  }
  return function useStrings() {
    const { t } = useTranslation(namespace)
    return (key: string, values) => t(key, { replace: values, count: values?.count as number | undefined })
  }
}
