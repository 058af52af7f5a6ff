import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react'
import { useAction } from '../core'
import { attempt, Button } from '../ui'
import styles from './chat.module.css'

/** Loads by itself when it is scrolled into view. */
export function MoreTurns({ label, load }: { label: string; load: () => Promise<void> }): ReactNode {
  const button = useRef<HTMLButtonElement>(null)
  const loading = useAction(() => attempt(load))
  const onSeen = useEffectEvent(() => loading.run())

  useEffect(() => {
    const observer = new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting && void onSeen())
    if (button.current) observer.observe(button.current)
    return () => observer.disconnect()
  }, [])

  return (
    <Button
      ref={button}
      variant="ghost"
      size="small"
      className={styles.more}
      busy={loading.busy}
      onClick={() => loading.run()}
    >
      {label}
    </Button>
  )
}
