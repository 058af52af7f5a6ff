import { CircleCheck, Undo2 } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Call } from '@shared/call'
import { Blocks } from '../blocks/blocks'
import { openConversation, request, useAction } from '../core'
import { useText } from '../i18n'
import { attempt, Button, IconButton, Muted, Notice } from '../ui'
import type { ApprovalCall } from './approval-call'
import styles from './approval.module.css'
import { useStrings } from './strings'

function Unknown({ call }: { call: Call }): ReactNode {
  const t = useStrings()
  const check = useAction(() => request('approval.check', { id: call.id }))
  const action = (
    <Button size="small" busy={check.busy} onClick={() => check.run()}>
      {t('check')}
    </Button>
  )
  return (
    <>
      <Notice tone="warning" problem={call.problem} action={action}>
        {call.readBack === 'differs' && <p>{t('notFound')}</p>}
      </Notice>
      <Notice problem={check.problem} />
    </>
  )
}

/** What came of the call, unless it simply went as approved. */
export function Outcome({ call }: { call: ApprovalCall }): ReactNode {
  const t = useStrings()
  const text = useText()
  const reason = call.approval.rejectionReason
  if (call.status === 'unknown') return <Unknown call={call} />
  if (call.status === 'expired' || call.status === 'cancelled') return <Muted>{t(call.status)}</Muted>
  if (call.status === 'rejected') return reason && <Muted>{t('rejectedFor', { reason })}</Muted>
  if (call.problem) return <Notice problem={call.problem} />
  // A record that matches would only repeat the preview.
  if (call.readBack === 'matches') return null
  return (
    <>
      {call.readBack === 'differs' && <Notice tone="warning">{t('differs')}</Notice>}
      <Blocks blocks={call.result?.blocks ?? []} name={text(call.title)} />
    </>
  )
}

export function Matches({ brief }: { brief?: boolean }): ReactNode {
  const t = useStrings()
  return (
    <span className={styles.matches} title={brief ? t('matches') : undefined}>
      <CircleCheck {...(brief && { 'aria-label': t('matches') })} />
      {!brief && t('matches')}
    </span>
  )
}

/** Undoing is a new approval, at the end of the conversation. */
export function UndoButton({ call, brief }: { call: Call; brief?: boolean }): ReactNode {
  const t = useStrings()
  const undo = useAction(() =>
    attempt(async () => openConversation((await request('approval.undo', { id: call.id })).conversationId)),
  )
  if (call.status !== 'done' || !call.undo) return null
  const props = { size: 'small', icon: Undo2, busy: undo.busy, onClick: () => undo.run() } as const
  return brief ? <IconButton label={t('undo')} {...props} /> : <Button {...props}>{t('undo')}</Button>
}
