import { Gauge } from 'lucide-react'
import type { ReactNode } from 'react'
import { openSettings, useQuery } from '../core'
import { Chip } from '../ui'
import { useStrings } from './strings'
import styles from './usage.module.css'

/** Stays beside the composer from 80% of the daily quota on. */
export function QuotaChip(): ReactNode {
  const t = useStrings()
  const state = useQuery('usage.quota', {}, ['usage']).data?.state ?? 'ok'
  if (state === 'ok') return null
  return (
    <Chip icon={Gauge} onClick={() => openSettings('usage')}>
      <span className={styles[state]}>{t(state)}</span>
    </Chip>
  )
}
