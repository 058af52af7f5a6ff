import type { ReactNode } from 'react'
import type { Query } from '../core'
import { Button } from './button'
import styles from './feedback.module.css'
import { Notice } from './notice'
import { Spinner } from './spinner'
import { useCommonStrings } from './strings'

interface LoadedProps<Data> {
  query: Query<Data>
  children: (data: Data) => ReactNode
}

/** Data that has arrived stays when asking again fails, so that a form over it keeps what was typed. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  const t = useCommonStrings()
  const retry = (
    <Button size="small" onClick={query.reload}>
      {t('retry')}
    </Button>
  )
  return (
    <>
      <Notice problem={query.problem} action={retry} />
      {query.data !== undefined && children(query.data)}
      {query.data === undefined && query.loading && (
        <div className={styles.waiting}>
          <Spinner />
        </div>
      )}
    </>
  )
}
