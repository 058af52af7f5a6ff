import { Tooltip as Radix } from 'radix-ui'
import type { ReactElement, ReactNode } from 'react'
import styles from './floating.module.css'

export function Tooltip({ text, children }: { text: ReactNode; children: ReactElement }): ReactNode {
  if (!text) return children
  return (
    <Radix.Root disableHoverableContent>
      {/* Focus that a closing menu hands back after a click is no reason to show it. */}
      <Radix.Trigger
        asChild
        onFocus={(event) => event.target.matches(':focus-visible') || event.preventDefault()}
      >
        {children}
      </Radix.Trigger>
      <Radix.Portal>
        <Radix.Content className={styles.tooltip} sideOffset={6} collisionPadding={8}>
          {text}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  )
}
