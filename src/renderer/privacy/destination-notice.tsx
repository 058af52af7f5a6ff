import type { ReactNode } from 'react'
import { useCurrentConversation } from '../conversation'
import { request, useQuery } from '../core'
import { useText } from '../i18n'
import { attempt, Button, Notice } from '../ui'
import { useStrings } from './strings'

/** Names an endpoint that the person did not set up, before their first message goes there. */
export function DestinationNotice(): ReactNode {
  const t = useStrings()
  const text = useText()
  const { modelId } = useCurrentConversation()
  const { data, reload } = useQuery('privacy.newDestination', { modelId }, ['models'])
  if (!data) return null

  const acknowledge = (): Promise<void> =>
    request('privacy.acknowledge', { address: data.address }).then(reload)
  const action = (
    <Button size="small" onClick={() => attempt(acknowledge)}>
      {t('understood')}
    </Button>
  )
  return <Notice action={action}>{text(data.notice)}</Notice>
}
