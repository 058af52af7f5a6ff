import type { ReactNode } from 'react'
import type { Message } from '@shared/conversation'
import { tourPrompts } from '@shared/tour'
import { sendText } from '../conversation/actions'
import { useAccount, useAction } from '../core'
import { useText } from '../i18n'
import { attempt, Muted, Notice, Stack, Suggestions } from '../ui'
import { ConnectModelButton, useHasModel } from './connect-model'
import { useStrings } from './strings'

/** The stops of the scripted tour that these messages have not been to. Only for the demo with no model. */
export function Tour({ messages }: { messages: readonly Message[] }): ReactNode {
  const t = useStrings()
  const text = useText()
  const hasModel = useHasModel()
  const send = useAction((prompt: string) => attempt(() => sendText(prompt)))
  if (useAccount()?.identity.kind !== 'demo' || hasModel !== false) return null
  const left = tourPrompts.filter(
    ({ zh, en }) => !messages.some((message) => [zh, en].includes(message.text)),
  )
  if (left.length === 0) return <Notice action={<ConnectModelButton />}>{t('tourOver')}</Notice>
  return (
    <Stack gap={2}>
      <Muted>{t('tour')}</Muted>
      <Suggestions items={left.map(text)} onPick={(prompt) => send.busy || send.run(prompt)} />
    </Stack>
  )
}
