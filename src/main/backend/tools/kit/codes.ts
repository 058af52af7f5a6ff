import { z } from 'zod'
import { phrase, type Phrase } from '@shared/phrase'

/** The backend's codes for one field. A model reads and writes words, and a person reads phrases. */
export interface Codes<Word extends string = string> {
  /** Takes the word, and also the code or the Chinese label, which models that know the backend write. */
  readonly schema: z.ZodType<Word>
  code(word: Word): string
  /** A code that a company added stays as it is. */
  word(code: string): string
  label(code: string): Phrase | string
}

type Entry = readonly [code: string, zh: string, en: string]

export function codes<Word extends string>(entries: Record<Word, Entry>): Codes<Word> {
  const words = Object.keys(entries) as Word[]
  const wordFor = (given: unknown): Word | undefined =>
    words.find((word) => entries[word].includes(String(given)))
  const labelOf = (word: Word): Phrase => phrase(entries[word][1], entries[word][2])
  return {
    schema: z.preprocess(
      (given) => wordFor(given) ?? given,
      z.enum(words).meta({ 'x-choices': words.map(labelOf) }),
    ),
    code: (word) => entries[word][0],
    word: (code) => wordFor(code) ?? code,
    label(code) {
      const word = wordFor(code)
      return word === undefined ? code : labelOf(word)
    },
  }
}

export const statuses = codes({ enabled: ['0', '正常', 'Enabled'], disabled: ['1', '停用', 'Disabled'] })
export const enabled = statuses.code('enabled')
export const disabled = statuses.code('disabled')
