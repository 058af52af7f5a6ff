import type { ReactNode } from 'react'
import type { Phrase } from '@shared/phrase'
import { switchOn, useCurrentConversation } from '../conversation'
import { useText } from '../i18n'
import { Button, Notice } from '../ui'
import { useStrings } from './strings'

export function Offer({ resource, name }: { resource: string; name: Phrase }): ReactNode {
  const t = useStrings()
  const values = { name: useText()(name) }
  if (useCurrentConversation().resources.includes(resource)) {
    return <Notice tone="success">{t('offerTaken', values)}</Notice>
  }
  const action = (
    <Button size="small" onClick={() => switchOn(resource)}>
      {t('switchOn')}
    </Button>
  )
  return (
    <Notice tone="accent" action={action}>
      {t('offer', values)}
    </Notice>
  )
}
