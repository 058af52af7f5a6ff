import glossary from './glossary.txt?raw'

const han = /\p{Script=Han}/u
const stopWords = new Set(
  'a an and any are as at be by can could do does for from has have how i if in into is it its me of on one or our please s so that the their them this to up us use was we what when will with would you your'.split(
    ' ',
  ),
)

/** Crude, but both sides of a comparison go through it: `branches`, `copied` and `running` meet their roots. */
function stem(word: string): string {
  if (word.length <= 3) return word
  return word
    .replace(/ie[sd]$/, 'y')
    .replace(/(?<![su])s$/, '')
    .replace(/(?<=.{3})(ing|ed|e)$/, '')
    .replace(/(?<=.{2})(.)\1$/, '$1')
}

/** Each line of the glossary is one meaning, in both languages. It is how a Chinese request finds an English tool. */
const meanings = new Map<string, string[]>()
glossary.split('\n').forEach((line, number) => {
  for (const word of line.match(/\S+/g) ?? []) {
    const key = han.test(word) ? word : stem(word)
    meanings.set(key, [...(meanings.get(key) ?? []), `#${number}`])
  }
})

/** Longer words first, so that 会议室 is not read as 会议. */
const chineseWord = new RegExp(
  [...meanings.keys()]
    .filter((word) => han.test(word))
    .toSorted((a, b) => b.length - a.length)
    .join('|'),
  'g',
)

/** A meaning tells more than a word, and a lone Chinese character less. */
export function weightOf(term: string): number {
  if (term.startsWith('#')) return 1.5
  return term.length === 1 ? 0.6 : 1
}

/** English stems, Chinese characters alone and in pairs, and the meanings of the words among them. */
export function termsOf(text: string): string[] {
  const plain = text
    .normalize('NFKC')
    .replaceAll(/(?<=[a-z])(?=[A-Z][a-z])/g, ' ')
    .toLowerCase()
  const stems = (plain.match(/[\p{Script=Latin}\d]+/gu) ?? [])
    .filter((word) => !stopWords.has(word))
    .map(stem)
  const pairs = Array.from(plain.matchAll(/(?=(\p{Script=Han}{2}))/gu), ([, pair = '']) => pair)
  const words = [...stems, ...(plain.match(chineseWord) ?? [])]
  const characters = plain.match(/\p{Script=Han}/gu) ?? []
  return [...stems, ...pairs, ...characters, ...words.flatMap((word) => meanings.get(word) ?? [])]
}
