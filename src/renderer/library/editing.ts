import { create } from 'zustand'
import type { Input, Output } from '@shared/contract'
import { useQuery, type Query } from '../core'

type Kind = Input<'library.remove'>['kind']

interface Shelf {
  library: Query<Output<'library.list'>>
  /** The key of the definition being edited, which is empty for a new one. Null shows the list. */
  editing: string | null
  edit: (key: string) => void
  close: () => void
}

export interface Draft<Value> {
  draft: Value
  change: (fields: Partial<Value>) => void
  dirty: boolean
}

/** Outlives the pages, so that a look at another one loses nothing that was typed. */
const useOpenEditors = create<Partial<Record<Kind, { key: string; changes: object }>>>(() => ({}))

export function useShelf(kind: Kind): Shelf {
  const library = useQuery('library.list', {}, ['library'])
  const open = useOpenEditors((editors) => editors[kind])
  return {
    library,
    editing: open && library.data ? open.key : null,
    edit: (key) => useOpenEditors.setState({ [kind]: { key, changes: {} } }),
    close: () => useOpenEditors.setState({ [kind]: undefined }),
  }
}

export function useDraft<Value extends object>(kind: Kind, stored: Value): Draft<Value> {
  const draft = { ...stored, ...useOpenEditors((editors) => editors[kind]?.changes) }
  return {
    draft,
    change: (fields) =>
      useOpenEditors.setState(({ [kind]: open }) => ({
        [kind]: open && { ...open, changes: { ...open.changes, ...fields } },
      })),
    dirty: JSON.stringify(draft) !== JSON.stringify(stored),
  }
}
