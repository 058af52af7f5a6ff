import { ChevronRight } from 'lucide-react'
import { Collapsible } from 'radix-ui'
import type { ReactNode } from 'react'
import styles from './layout.module.css'

interface DisclosureProps {
  summary: ReactNode
  defaultOpen?: boolean
  open?: boolean
  onOpenChange?: (open: boolean) => void
  children: ReactNode
}

export function Disclosure({ summary, children, ...state }: DisclosureProps): ReactNode {
  return (
    <Collapsible.Root {...state}>
      <Collapsible.Trigger className={styles.summary}>
        <ChevronRight />
        {summary}
      </Collapsible.Trigger>
      <Collapsible.Content className={styles.disclosed}>{children}</Collapsible.Content>
    </Collapsible.Root>
  )
}
