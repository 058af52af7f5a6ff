import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react'
import { loadEarlier } from '../conversation/sync'
import { useAction } from '../core'
import { attempt, Button } from '../ui'
import styles from './chat.module.css'
import { useStrings } from './strings'

/** Loads by itself when it is scrolled into view. */
export function EarlierTurns(): ReactNode {
  const t = useStrings()
  const button = useRef<HTMLButtonElement>(null)
  const load = useAction(() => attempt(loadEarlier))
  const onSeen = useEffectEvent(() => load.run())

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
      className={styles.earlier}
      busy={load.busy}
      onClick={() => load.run()}
    >
      {t('earlier')}
    </Button>
  )
}
