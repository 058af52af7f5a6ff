import type { CallRequest } from '@shared/call'
import type { Output } from '@shared/contract'
import type { ToolResult } from '@shared/result'
import type { Picker } from '@shared/tool'

const searchTools: Record<Picker, string> = {
  user: 'search_user',
  dept: 'search_dept',
  role: 'search_roles',
  post: 'search_posts',
}
const detailsShown = 2

export function pickerCall(picker: Picker, text: string): CallRequest {
  return { tool: searchTools[picker], arguments: text ? { keyword: text } : {} }
}

/** A search's table leads with the record's name, and its first internal column is the record's id. */
export function pickerOptions({ blocks }: ToolResult): Output<'picker.search'> {
  const table = blocks.find((block) => block.kind === 'table')
  const idColumn = table?.columns.find(({ internal }) => internal)
  if (!table || !idColumn) return []

  const shown = table.columns.filter(({ internal }) => !internal)
  return table.rows.map((row) => {
    const [name = null, ...details] = shown.map(({ key }) => row[key] ?? null)
    return { id: row[idColumn.key] as string, name, details: details.filter(Boolean).slice(0, detailsShown) }
  })
}
