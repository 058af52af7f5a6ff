import { clsx } from 'clsx'
import type { ComponentProps, ReactNode } from 'react'
import styles from './layout.module.css'

type BoxProps = ComponentProps<'div'> & { gap?: 1 | 2 | 3 | 4 | 5 | 6 }

export function Stack({ gap = 3, className, ...rest }: BoxProps): ReactNode {
  return <div className={clsx(styles.stack, className)} style={{ gap: `var(--space-${gap})` }} {...rest} />
}

/** With `fill`, the children share the width equally. */
export function Inline(props: BoxProps & { justify?: 'between' | 'end'; fill?: boolean }): ReactNode {
  const { gap = 2, justify, fill, className, ...rest } = props
  return (
    <div
      className={clsx(styles.inline, justify && styles[justify], fill && styles.fill, className)}
      style={{ gap: `var(--space-${gap})` }}
      {...rest}
    />
  )
}

export function Card({ className, ...rest }: BoxProps): ReactNode {
  return <Stack className={clsx(styles.card, className)} {...rest} />
}

export function Muted({ children }: { children: ReactNode }): ReactNode {
  return <span className={styles.muted}>{children}</span>
}
