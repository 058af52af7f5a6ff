import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import styles from './shell.module.css'

interface NavItemProps {
  icon?: LucideIcon
  label: string
  current?: boolean
  onClick: () => void
  /** A count or a mark, at the end. */
  children?: ReactNode
}

export function NavItem({ icon: Icon, label, current, onClick, children }: NavItemProps): ReactNode {
  return (
    <button
      type="button"
      className={styles.item}
      aria-current={current ? 'page' : undefined}
      onClick={onClick}
    >
      {Icon && <Icon />}
      <span className={styles.label}>{label}</span>
      {children}
    </button>
  )
}
