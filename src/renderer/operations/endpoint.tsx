import type { ReactNode } from 'react'
import styles from './operations.module.css'

export function Endpoint({ method, path }: { method: string; path: string }): ReactNode {
  return (
    <span className={styles.endpoint}>
      {method} {path}
    </span>
  )
}
