import { lazy, Suspense, type ComponentProps, type ReactNode } from 'react'

const Graph = lazy(() => import('./flow-graph'))

/** The layout library is loaded when a graph is first shown. */
export function FlowGraph(props: ComponentProps<typeof Graph>): ReactNode {
  return (
    <Suspense>
      <Graph {...props} />
    </Suspense>
  )
}
