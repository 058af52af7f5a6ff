import { lazy, Suspense, type ReactNode } from 'react'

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
    <figure
      aria-label={props.label}
      style={{ height: shape === 'rows' ? 26 * props.points.length + 16 : 220 }}
    >
      <Suspense>
        <Bars shape={shape} {...props} />
      </Suspense>
    </figure>
  )
}
