import { stemmer } from 'stemmer'
import source from './glossary.txt?raw'

export interface Sense {
  readonly meaning: string
  readonly weight: number
  /** The word is no synonym. It only suggests the meaning, as "umbrella" does the weather. */
  readonly isHint: boolean
}

/** Their stems are other words. */
const unstemmed = new Set(
  'accounting applicant computer expensive filed incoming news receivable supplies training transit'.split(
    ' ',
  ),
)

/** Chinese characters, and the stems of Latin words. */
export function unitsOf(text: string): string[] {
  const plain = text
    .normalize('NFKD')
    .replaceAll(/\p{Mark}/gu, '')
    .replaceAll(/(?<=[a-z])(?=[A-Z][a-z])/g, ' ')
    .toLowerCase()
  const units = plain.match(/\p{Script=Han}|[\p{Script=Latin}\d]+/gu) ?? []
  return units.map((unit) => (unstemmed.has(unit) ? unit : stemmer(unit)))
}

function readGlossary(): Map<string, Sense[]> {
  const senses = new Map<string, Sense[]>()
  let weight = 1
  source.split('\n').forEach((line, number) => {
    if (line.startsWith('[')) weight = Number.parseFloat(line.slice(1))
    if (/^[[#]/.test(line)) return
    line.split('~').forEach((words, part) => {
      for (const word of words.match(/\S+/g) ?? []) {
        const key = unitsOf(word).join(' ')
        senses.set(key, [...(senses.get(key) ?? []), { meaning: `#${number}`, weight, isHint: part > 0 }])
      }
    })
  })
  return senses
}

export function isMeaning(term: string): boolean {
  return term.startsWith('#')
}

const glossary = readGlossary()
const maxUnitsInWord = 5

/** The longest word or phrase that starts here, so that 会议室 is not read as 会议. */
export function entryAt(units: readonly string[], start: number): { end: number; senses: Sense[] } | null {
  for (let end = Math.min(units.length, start + maxUnitsInWord); end > start; end--) {
    const senses = glossary.get(units.slice(start, end).join(' '))
    if (senses) return { end, senses }
  }
  return null
}
