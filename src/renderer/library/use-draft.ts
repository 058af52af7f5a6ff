import { useState } from 'react'

export interface Draft<Value> {
  draft: Value
  change: (fields: Partial<Value>) => void
  dirty: boolean
}

export function useDraft<Value extends object>(initial: Value): Draft<Value> {
  const [changes, setChanges] = useState<Partial<Value>>({})
  const draft = { ...initial, ...changes }
  return {
    draft,
    change: (fields) => setChanges((last) => ({ ...last, ...fields })),
    dirty: JSON.stringify(draft) !== JSON.stringify(initial),
  }
}
