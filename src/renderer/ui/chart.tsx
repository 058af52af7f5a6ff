import { lazy, Suspense, type ReactNode } from 'react'
import styles from './layout.module.css'

export interface ChartProps {
  /** What the values are. */
  label: string
  points: readonly { name: string; value: number }[]
  /** `rows` suits long names; `columns` suits a run of days. */
  shape?: 'rows' | 'columns'
}

const Bars = lazy(() => import('./bars'))

export function Chart({ shape = 'rows', ...props }: ChartProps): ReactNode {
  return (
    <figure className={styles.chart}>
      <figcaption>{props.label}</figcaption>
      <div style={{ height: shape === 'rows' ? 26 * props.points.length + 16 : 220 }}>
        <Suspense>
          <Bars shape={shape} {...props} />
        </Suspense>
      </div>
    </figure>
  )
}
