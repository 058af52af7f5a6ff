import { Tabs as Radix } from 'radix-ui'
import type { ReactNode } from 'react'
import styles from './layout.module.css'

interface TabsProps<Value> {
  value: Value
  onChange: (value: Value) => void
  tabs: readonly { value: Value; label: ReactNode }[]
  /** The content of the chosen tab. */
  children?: ReactNode
}

export function Tabs<Value extends string>({ value, onChange, tabs, children }: TabsProps<Value>): ReactNode {
  return (
    <Radix.Root value={value} onValueChange={(chosen) => onChange(chosen as Value)}>
      <Radix.List className={styles.tabs}>
        {tabs.map((tab) => (
          <Radix.Trigger key={tab.value} value={tab.value}>
            {tab.label}
          </Radix.Trigger>
        ))}
      </Radix.List>
      {children && (
        <Radix.Content value={value} className={styles.tabContent} tabIndex={-1}>
          {children}
        </Radix.Content>
      )}
    </Radix.Root>
  )
}
