import { lazy, Suspense, type ReactNode } from 'react'
import styles from './layout.module.css'

export interface ChartProps {
  /** What the values are. */
  label: string
  points: readonly { name: string; value: number }[]
}

const Bars = lazy(() => import('./bars'))

export function Chart({ label, points }: ChartProps): ReactNode {
  return (
    <figure className={styles.chart}>
      <figcaption>{label}</figcaption>
      <div style={{ height: 26 * points.length + 16 }}>
        <Suspense>
          <Bars points={points} />
        </Suspense>
      </div>
    </figure>
  )
}
