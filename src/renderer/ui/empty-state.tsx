import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import styles from './feedback.module.css'

interface EmptyStateProps {
  icon?: LucideIcon
  title: ReactNode
  action?: ReactNode
  children?: ReactNode
}

export function EmptyState({ icon: Icon, title, action, children }: EmptyStateProps): ReactNode {
  return (
    <div className={styles.empty}>
      {Icon && <Icon />}
      <strong>{title}</strong>
      {children && <p>{children}</p>}
      {action && <div>{action}</div>}
    </div>
  )
}
