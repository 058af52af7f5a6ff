import { clsx } from 'clsx'
import type { LucideIcon } from 'lucide-react'
import type { ComponentProps, ReactNode } from 'react'
import styles from './button.module.css'
import { Spinner } from './spinner'
import { Tooltip } from './tooltip'

interface ButtonProps extends ComponentProps<'button'> {
  variant?: 'primary' | 'secondary' | 'ghost' | 'danger'
  size?: 'small' | 'medium'
  icon?: LucideIcon
  busy?: boolean
}

export function Button(props: ButtonProps): ReactNode {
  const { variant = 'secondary', size, icon: Icon, busy, disabled, className, children, ...rest } = props
  return (
    <button
      type="button"
      className={clsx(styles.button, styles[variant], size === 'small' && styles.small, className)}
      disabled={disabled || busy}
      aria-busy={busy}
      {...rest}
    >
      {busy ? <Spinner decorative /> : Icon && <Icon />}
      {children}
    </button>
  )
}

export function IconButton(props: ButtonProps & { icon: LucideIcon; label: string }): ReactNode {
  const { label, className, ...rest } = props
  return (
    <Tooltip text={label}>
      <Button variant="ghost" aria-label={label} className={clsx(styles.square, className)} {...rest} />
    </Tooltip>
  )
}

/** A small trigger or toggle, as beside the composer. */
export function Chip({ active, className, ...rest }: ButtonProps & { active?: boolean }): ReactNode {
  return (
    <Button variant="ghost" size="small" className={clsx(active && styles.active, className)} {...rest} />
  )
}
