import { clsx } from 'clsx'
import { TriangleAlert, X, type LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { Tooltip } from '../ui'
import styles from './resources.module.css'

interface TagProps {
  icon?: LucideIcon
  /** Why it does not work. */
  trouble?: string
  removeLabel: string
  onRemove: () => void
  children: string
}

export function Tag({ icon, trouble, removeLabel, onRemove, children }: TagProps): ReactNode {
  const Icon = trouble ? TriangleAlert : icon
  return (
    <Tooltip text={trouble}>
      <span className={clsx(styles.tag, trouble && styles.troubled)}>
        {Icon && <Icon aria-label={trouble} />}
        <span>{children}</span>
        <button type="button" aria-label={removeLabel} onClick={onRemove}>
          <X />
        </button>
      </span>
    </Tooltip>
  )
}

export function Tags({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.tags}>{children}</div>
}
