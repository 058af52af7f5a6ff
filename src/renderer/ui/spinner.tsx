import { LoaderCircle } from 'lucide-react'
import type { ReactNode } from 'react'
import styles from './feedback.module.css'
import { useCommonStrings } from './strings'

/** A `decorative` one stands beside words that already say what is going on. */
export function Spinner({ decorative }: { decorative?: boolean }): ReactNode {
  const t = useCommonStrings()
  return <LoaderCircle className={styles.spinner} {...(!decorative && { 'aria-label': t('loading') })} />
}
