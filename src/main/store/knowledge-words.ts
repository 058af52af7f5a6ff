import { han } from './word-index'

/** A line of a PDF may end in the middle of a Chinese word. */
const gap = new RegExp(String.raw`(?<=${han})\s(?=${han})`, 'gu')
const token = new RegExp(String.raw`(${han}+)|(?:(?!${han})[\p{L}\p{N}])+`, 'gu')

/** They tell nothing of what is sought, and a rare one would outweigh the words that do. */
const questionWords = /请问|为什么|什么|怎么样|怎么|怎样|如何|哪些|哪个|哪里|多少|[吗呢哪]/gu
const stopWords = new Set(
  'a an and are as at be by can do does for from how i in is it many much my of on or the to what when where which who why with'.split(
    ' ',
  ),
)
const maxTerms = 64

function pairs(characters: readonly string[]): string[] {
  return characters.slice(1).map((character, index) => characters[index] + character)
}

function tokens(text: string, ofRun: (characters: string[]) => string[]): string[] {
  return Array.from(text.normalize('NFKC').toLowerCase().matchAll(token)).flatMap(([word, run]) =>
    run ? ofRun(Array.from(run)) : word,
  )
}

/**
 * Chinese has no spaces, so each pair of neighbouring characters is a word: that finds any word of two or more
 * with no dictionary. The last character of a run stands alone too, so that every one starts some word.
 */
export function indexedWords(text: string): string {
  return tokens(text.replaceAll(gap, ''), (run) => [...pairs(run), ...run.slice(-1)]).join(' ')
}

/** The terms of a query, in FTS5's syntax. They hold only letters and digits, so nothing typed is an operator. */
export function queryTerms(query: string): string[] {
  const termsOf = (text: string): string[] =>
    tokens(text, (run) => (run.length > 1 ? pairs(run) : [`${run[0]}*`]))
  const telling = termsOf(query.replaceAll(questionWords, ' ')).filter((term) => !stopWords.has(term))
  const whole = telling.filter((term) => !term.endsWith('*'))
  const terms = [whole, telling, termsOf(query)].find((choice) => choice.length > 0) ?? []
  return [...new Set(terms)].slice(0, maxTerms).map((term) => term.replace(/[^*]+/, '"$&"'))
}
