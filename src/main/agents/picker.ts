import type { CallRequest } from '@shared/call'
import type { Output } from '@shared/contract'
import type { libraryContract } from '@shared/contract/library'
import type { Identity } from '@shared/identity'
import type { ToolResult } from '@shared/result'
import type { Picker } from '@shared/tool'
import type { Routes } from '../dispatch'

/** Runs one read tool through the gate, outside any conversation. */
export type Read = (identity: Identity, request: CallRequest, caller: string) => Promise<ToolResult>

export const searchTools: Record<Picker, string> = {
  user: 'search_user',
  dept: 'search_dept',
  role: 'search_roles',
  post: 'search_posts',
}
const detailsShown = 2

/** A search's table leads with the record's name, and its first internal column is the record's id. */
function recordsIn({ blocks }: ToolResult): Output<'picker.search'> {
  const table = blocks.find((block) => block.kind === 'table')
  const idColumn = table?.columns.find(({ internal }) => internal)
  if (!table || !idColumn) return []

  const shown = table.columns.filter(({ internal }) => !internal)
  return table.rows.map((row) => {
    const [name = null, ...details] = shown.map(({ key }) => row[key] ?? null)
    return { id: row[idColumn.key] as string, name, details: details.filter(Boolean).slice(0, detailsShown) }
  })
}

export function pickerRoutes(
  read: Read,
): Pick<Routes<typeof libraryContract>, 'picker.search' | 'picker.name'> {
  return {
    async 'picker.search'({ picker, text }, identity) {
      const call = { tool: searchTools[picker], arguments: text ? { keyword: text } : {} }
      return recordsIn(await read(identity, call, 'picker'))
    },
    async 'picker.name'({ picker, id }, identity) {
      const call = { tool: `get_${picker}`, arguments: { [`${picker}_id`]: id } }
      const { blocks } = await read(identity, call, 'picker')
      return blocks.find((block) => block.kind === 'record')?.title ?? null
    },
  }
}
