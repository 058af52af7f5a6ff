import type { ReactNode } from 'react'
import { useQuery } from '../core'
import { ConnectModelForm } from '../models/connect-model-form'
import { Button, Dialog, showDialog } from '../ui'
import { useStrings } from './strings'

/** Undefined until it is known. */
export function useHasModel(): boolean | undefined {
  const { data, problem } = useQuery('models.overview', {}, ['models'])
  return data || problem ? data?.roles.main != null : undefined
}

export function ConnectModelButton({ onConnected }: { onConnected?: () => unknown }): ReactNode {
  const t = useStrings()
  const show = (): void =>
    showDialog((close) => (
      <Dialog title={t('connectModel')} onClose={close}>
        <ConnectModelForm
          onDone={() => {
            close()
            onConnected?.()
          }}
        />
      </Dialog>
    ))
  return (
    <Button size="small" onClick={show}>
      {t('connectModel')}
    </Button>
  )
}
