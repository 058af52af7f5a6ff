import type { ReactNode } from 'react'
import { Button } from './button'
import styles from './button.module.css'
import { useCommonStrings } from './strings'
import { useWhenSeen } from './use-when-seen'

export interface MoreProps {
  onMore: () => unknown
}

/** Presses itself when it is scrolled into view. */
export function MoreButton({
  label,
  busy,
  onMore,
}: MoreProps & { label?: string; busy?: boolean }): ReactNode {
  const t = useCommonStrings()
  const button = useWhenSeen<HTMLButtonElement>(onMore)
  return (
    <Button
      ref={button}
      variant="ghost"
      size="small"
      className={styles.more}
      busy={busy}
      onClick={() => onMore()}
    >
      {label ?? t('showMore')}
    </Button>
  )
}
