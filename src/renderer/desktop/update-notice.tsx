import type { ReactNode } from 'react'
import { useQuery } from '../core'
import { Link, Notice } from '../ui'
import styles from './desktop.module.css'
import { useStrings } from './strings'

/** A failed check shows nothing: away from the office, IT's address is usually out of reach. */
export function UpdateNotice(): ReactNode {
  const t = useStrings()
  const release = useQuery('update.check', {}).data
  if (!release) return null
  return (
    <div className={styles.update}>
      <Notice tone="accent" title={t('update', { version: release.version })}>
        {release.notes && <p>{release.notes}</p>}
        <Link href={release.url}>{t('download')}</Link>
      </Notice>
    </div>
  )
}
