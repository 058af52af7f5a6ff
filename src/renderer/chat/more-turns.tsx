import type { ReactNode } from 'react'
import { useAction } from '../core'
import { attempt, MoreButton } from '../ui'

export function MoreTurns({ label, load }: { label: string; load: () => Promise<void> }): ReactNode {
  const loading = useAction(() => attempt(load))
  return <MoreButton label={label} busy={loading.busy} onMore={loading.run} />
}
