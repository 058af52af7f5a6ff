import type { ComponentType, ReactNode } from 'react'
import type { Turn } from '@shared/conversation'

const found = import.meta.glob<ComponentType<{ turn: Turn }>>('../*/turn-action.tsx', {
  eager: true,
  import: 'TurnAction',
})

/** What other folders offer under a turn that is not running: each one's `turn-action.tsx`. */
export function TurnActions({ turn }: { turn: Turn }): ReactNode {
  return Object.entries(found).map(([path, Action]) => <Action key={path} turn={turn} />)
}
