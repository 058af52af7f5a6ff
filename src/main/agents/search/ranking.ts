import MiniSearch from 'minisearch'
import type { Searchable } from './lazy-index'

function terms(text: string): string[] {
  const words = text.replaceAll(/(?<=[a-z])(?=[A-Z])/g, ' ').toLowerCase()
  const pairs = [...words.matchAll(/(?=(\p{Script=Han}{2}))/gu)].map((match) => match[1] ?? '')
  return [...(words.match(/[a-z0-9]+/g) ?? []), ...pairs]
}

export function buildIndex<Item extends Searchable>(items: readonly Item[]): (query: string) => Item[] {
  const index = new MiniSearch({ fields: ['head', 'description'], tokenize: terms })
  index.addAll(
    items.map(({ name, title, keywords = '', description }, id) => ({
      id,
      head: `${name} ${title.zh} ${title.en} ${keywords}`,
      description,
    })),
  )
  return (query) => index.search(query, { boost: { head: 2 } }).flatMap(({ id }) => items[id] ?? [])
}
