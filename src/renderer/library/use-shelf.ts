import { useState } from 'react'
import type { Output } from '@shared/contract'
import { useQuery, type Query } from '../core'

interface Shelf {
  library: Query<Output<'library.list'>>
  /** The key of the definition being edited, which is empty for a new one. Null shows the list. */
  editing: string | null
  edit: (key: string) => void
  close: () => void
}

export function useShelf(): Shelf {
  const [editing, edit] = useState<string | null>(null)
  return { library: useQuery('library.list', {}, ['library']), editing, edit, close: () => edit(null) }
}
