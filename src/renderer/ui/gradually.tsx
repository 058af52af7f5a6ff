import { useState, type ComponentType, type ReactNode } from 'react'
import { MoreButton, type MoreProps } from './more-button'

interface GraduallyProps<Item> {
  items: readonly Item[]
  /** Enough to fill a tall window. */
  atOnce?: number
  /** Stands after what is drawn, and asks for more. */
  More?: ComponentType<MoreProps>
  children: (drawn: Item[]) => ReactNode
}

/** Draws a long list only as far as it has been scrolled. Rows stay once drawn, with whatever is typed in them. */
export function Gradually<Item>({
  items,
  atOnce = 40,
  More = MoreButton,
  children,
}: GraduallyProps<Item>): ReactNode {
  const [count, setCount] = useState(atOnce)
  return (
    <>
      {children(items.slice(0, count))}
      {count < items.length && <More key={count} onMore={() => setCount(count + atOnce)} />}
    </>
  )
}
