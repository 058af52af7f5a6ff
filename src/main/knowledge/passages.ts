import type { Content, Section } from './read/content'

const maxWeight = 1800
/** A text is cut after a paragraph, else after a sentence, a line, a word or a run of 50 characters. */
const breaks = [
  /(?<=\n\n)/,
  /(?<=[。！？!?]\s?|\.\s)(?![\s”’）)])/,
  /(?<=\n)/,
  /(?<=[，；、,;\s])/,
  /(.{50})/su,
]

/** Bytes of UTF-8 weigh Chinese and English about as tokens do: 600 characters, or 300 words. */
const weightOf = (text: string): number => Buffer.byteLength(text)

function pieces(text: string, [pattern, ...finer]: readonly RegExp[]): string[] {
  if (!pattern || weightOf(text) <= maxWeight) return [text]
  return text.split(pattern).flatMap((piece) => (piece ? pieces(piece, finer) : []))
}

function cut(text: string, patterns: readonly RegExp[]): string[] {
  const passages: string[] = []
  let room = 0
  for (const piece of pieces(text, patterns)) {
    const weight = weightOf(piece)
    if (weight > room) {
      passages.push('')
      room = maxWeight
    }
    passages[passages.length - 1] += piece
    room -= weight
  }
  return passages.map((passage) => passage.trim()).filter(Boolean)
}

/** A passage never crosses a page or a heading, so it has one place to be cited by. A sheet's rows stay whole. */
export function passagesOf({ sections, sheets }: Content): Section[] {
  const patterns = sheets ? [/(?<=\n)/, ...breaks] : breaks
  return sections.flatMap((section) => cut(section.text, patterns).map((text) => ({ ...section, text })))
}
