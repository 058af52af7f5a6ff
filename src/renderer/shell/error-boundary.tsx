import { TriangleAlert } from 'lucide-react'
import { Component, type ReactNode } from 'react'
import { Button, EmptyState } from '../ui'
import { useStrings } from './strings'

function Crashed({ error }: { error: Error }): ReactNode {
  const t = useStrings()
  return (
    <EmptyState
      icon={TriangleAlert}
      title={t('crashed')}
      action={<Button onClick={() => location.reload()}>{t('reload')}</Button>}
    >
      {t('crashedHelp')} <code>{error.message}</code>
    </EmptyState>
  )
}

export class ErrorBoundary extends Component<{ children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {}

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error }
  }

  override render(): ReactNode {
    return this.state.error ? <Crashed error={this.state.error} /> : this.props.children
  }
}
