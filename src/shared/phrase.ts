import { z } from 'zod'

export const languageSchema = z.enum(['zh', 'en'])
export type Language = z.infer<typeof languageSchema>

/** Text from the core comes in both languages, so that a stored card reads right after a switch. */
export const phraseSchema = z.object({ zh: z.string(), en: z.string() })
export type Phrase = z.infer<typeof phraseSchema>

export function phrase(zh: string, en: string): Phrase {
  return { zh, en }
}

/** For text that has no translation, such as a name that a person chose. */
export function verbatim(text: string): Phrase {
  return { zh: text, en: text }
}
