import type { Language } from '@shared/phrase'
import type { Table } from '@shared/result'
import { cellText } from '../i18n'

export interface Sort {
  key: string
  direction: 'ascending' | 'descending'
}

/** Names sort by pinyin and digits by their value. Blanks come last in both directions. */
export function sortRows(rows: Table['rows'], sort: Sort | null, language: Language): Table['rows'] {
  if (!sort) return rows
  const collator = new Intl.Collator('zh', { numeric: true })
  const sign = sort.direction === 'ascending' ? 1 : -1
  return rows.toSorted(({ [sort.key]: a }, { [sort.key]: b }) => {
    if (typeof a === 'number' && typeof b === 'number') return sign * (a - b)
    const [left, right] = [cellText(a, language), cellText(b, language)]
    return left && right ? sign * collator.compare(left, right) : right.length - left.length
  })
}

/** A click on a heading sorts up, then down, then not at all. */
export function nextSort(sort: Sort | null, key: string): Sort | null {
  if (sort?.key !== key) return { key, direction: 'ascending' }
  return sort.direction === 'ascending' ? { key, direction: 'descending' } : null
}
