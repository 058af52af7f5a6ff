import type { ToolListing } from '@shared/tool'
import { useQuery, type Query } from '../core'

/** A tool's entry in the catalogue. The data is null if the tool is gone. */
export function useTool(name: string): Query<ToolListing | null> {
  const query = useQuery('tool.list', {}, ['catalogue'])
  return { ...query, data: query.data && (query.data.find((tool) => tool.name === name) ?? null) }
}
