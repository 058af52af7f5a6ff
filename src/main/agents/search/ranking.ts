import { isMeaning } from './glossary'
import type { Searchable } from './lazy-index'
import { wordsOf, wordsOfRequest, type Reading } from './words'

const maxDescriptionLength = 600
/** BM25's k1: how soon further mentions of a term stop counting. */
const saturation = 1.5
/** That of a tool of which the glossary knows nothing. */
const leastBreadth = 2

/** A description's first sentence says what the tool does. The rest often speaks of other tools. */
function fieldsOf({ name, title, description, keywords = '', schema }: Searchable): [string, number][] {
  const text = description.slice(0, maxDescriptionLength)
  return [
    [`${name} ${title.zh} ${title.en}`, 1],
    [text.split(/\.\s|[。\n]/)[0] ?? '', 0.8],
    [text, 0.2],
    [keywords, 0.5],
    [Object.keys(schema?.properties ?? {}).join(' '), 0.4],
  ]
}

/** How much a tool is about each term, from 0 to 1. Its fields add up as in BM25F. */
function profileOf(item: Searchable): Map<string, number> {
  const sums = new Map<string, number>()
  for (const [text, weight] of fieldsOf(item)) {
    const terms = wordsOf(text).flatMap((word) =>
      word.filter(({ isHint }) => !isHint).map(({ term }) => term),
    )
    for (const term of new Set(terms)) sums.set(term, (sums.get(term) ?? 0) + weight)
  }
  return new Map(Array.from(sums, ([term, sum]) => [term, sum / (sum + saturation)]))
}

/** Each word counts once, by the reading that fits best, and a second that means the same adds little. */
function scoreOf(words: readonly Reading[][], worth: ReadonlyMap<string, number>): number {
  const found = new Map<string, number>()
  for (const readings of words) {
    const [best] = readings
      .filter(({ term }) => worth.has(term))
      .map(({ term, weight }) => ({ term, score: weight * (worth.get(term) ?? 0) }))
      .toSorted((a, b) => b.score - a.score)
    if (best) found.set(best.term, Math.hypot(best.score, found.get(best.term) ?? 0))
  }
  return [...found.values()].reduce((all, score) => all + score, 0)
}

export function buildIndex<Item extends Searchable>(items: readonly Item[]): (query: string) => Item[] {
  const profiles = items.map((item) => ({ item, terms: [...profileOf(item)] }))
  const holders = Map.groupBy(
    profiles.flatMap(({ terms }) => terms),
    ([term]) => term,
  )
  const rarity = (term: string): number => Math.log(1 + items.length / (holders.get(term)?.length ?? 1))
  const index = profiles.map(({ item, terms }) => {
    const worth = new Map(terms.map(([term, share]) => [term, share * rarity(term)]))
    const meanings = [...worth].filter(([term]) => isMeaning(term)).map(([, value]) => value)
    // Of two tools that fit alike, the one that is about less else comes first.
    return { item, worth, breadth: Math.sqrt(Math.hypot(leastBreadth, ...meanings)) }
  })
  return (query) => {
    const words = wordsOfRequest(query).filter((readings) => readings.some(({ term }) => holders.has(term)))
    return index
      .map(({ item, worth, breadth }) => ({ item, score: scoreOf(words, worth) / breadth }))
      .filter(({ score }) => score > 0)
      .toSorted((a, b) => b.score - a.score)
      .map(({ item }) => item)
  }
}
