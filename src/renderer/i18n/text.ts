import { useCallback } from 'react'
import type { Language } from '@shared/phrase'
import type { Cell } from '@shared/result'
import { useLanguage } from './language'

export function cellText(cell: Cell | undefined, language: Language): string {
  if (cell == null) return ''
  return typeof cell === 'object' ? cell[language] : String(cell)
}

/** Reads a phrase or a cell from the core in the window's language. */
export function useText(): (cell: Cell | undefined) => string {
  const language = useLanguage()
  return useCallback((cell) => cellText(cell, language), [language])
}
