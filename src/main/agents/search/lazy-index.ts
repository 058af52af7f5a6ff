import type { Tool } from '../../tools/tool'

export type Searchable = Pick<Tool, 'name' | 'title' | 'description' | 'keywords'> &
  Partial<Pick<Tool, 'schema'>>

/** Best first. */
export type Search<Item> = (query: string) => Promise<Item[]>

/** Most assemblies never search, so neither the index nor its library is loaded until one does. */
export function lazyIndex<Item extends Searchable>(items: readonly Item[]): Search<Item> {
  let index: Promise<(query: string) => Item[]> | undefined
  return async (query) => {
    index ??= import('./ranking').then(({ buildIndex }) => buildIndex(items))
    return (await index)(query)
  }
}
