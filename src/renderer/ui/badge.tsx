import { clsx } from 'clsx'
import type { ReactNode } from 'react'
import styles from './feedback.module.css'

export type Tone = 'neutral' | 'accent' | 'success' | 'warning' | 'danger'

export function Badge({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return <span className={clsx(styles.badge, styles[tone])}>{children}</span>
}

/** How many things wait for the person. Nothing when none does. */
export function Count({ value }: { value: number }): ReactNode {
  return value > 0 && <span className={styles.count}>{value > 99 ? '99+' : value}</span>
}
