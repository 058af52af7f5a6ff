import MiniSearch from 'minisearch'
import type { Searchable } from './lazy-index'
import { termsOf, weightOf } from './terms'

const maxDescriptionLength = 600

export function buildIndex<Item extends Searchable>(items: readonly Item[]): (query: string) => Item[] {
  const index = new MiniSearch({
    fields: ['name', 'about'],
    tokenize: (text) => [...new Set(termsOf(text))],
  })
  index.addAll(
    items.map(({ name, title, keywords = '', description }, id) => ({
      id,
      name: `${name} ${title.zh} ${title.en}`,
      about: `${name} ${title.zh} ${title.en} ${keywords} ${description.slice(0, maxDescriptionLength)}`,
    })),
  )
  return (query) =>
    index
      .search(query, { boostTerm: weightOf })
      // MiniSearch multiplies BM25 by the number of terms found, and here one word makes several terms.
      .toSorted((a, b) => b.score / b.queryTerms.length - a.score / a.queryTerms.length)
      .flatMap(({ id }) => items[id] ?? [])
}
