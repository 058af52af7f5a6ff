import { createContext, use } from 'react'
import type { ToolListing } from '@shared/tool'
import type { Query } from '../core'

/** Asked for once by the shell, since every card on the screen reads it. */
export const CatalogueContext = createContext<Query<ToolListing[]>>({
  data: undefined,
  problem: null,
  loading: true,
  reload() {},
})

/** A tool's entry in the catalogue. The data is null if the tool is gone. */
export function useTool(name: string): Query<ToolListing | null> {
  const query = use(CatalogueContext)
  return { ...query, data: query.data && (query.data.find((tool) => tool.name === name) ?? null) }
}
