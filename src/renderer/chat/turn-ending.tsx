import type { ReactNode } from 'react'
import type { Turn } from '@shared/conversation'
import { useConversationStore } from '../conversation/store'
import { openSettings, openSignIn, request, useAction } from '../core'
import { useText } from '../i18n'
import { attempt, Button, Notice, Spinner, useCommonStrings } from '../ui'
import { ConnectModelButton, useHasModel } from './connect-model'
import { useStrings } from './strings'
import styles from './turn.module.css'

export function Working({ streaming }: { streaming: boolean }): ReactNode {
  const t = useStrings()
  const text = useText()
  const note = useConversationStore(({ transcript }) =>
    transcript?.progress?.callId === null ? transcript.progress.note : null,
  )
  return (
    <output className={styles.working}>
      <Spinner decorative />
      {note ? text(note) : !streaming && t('working')}
    </output>
  )
}

function NoModel({ goOn, retry }: { goOn: () => unknown; retry: ReactNode }): ReactNode {
  return useHasModel() ? retry : <ConnectModelButton onConnected={goOn} />
}

function SettingsButton({ code = '' }: { code?: string }): ReactNode {
  const t = useStrings()
  const page = code === 'quota_spent' ? 'usage' : code.startsWith('model_') && 'models'
  return (
    page && (
      <Button size="small" onClick={() => openSettings(page)}>
        {t('openSettings')}
      </Button>
    )
  )
}

/** Why a turn stands still. Only the last turn can go on. */
export function TurnEnding({ turn, last }: { turn: Turn; last: boolean }): ReactNode {
  const t = useStrings()
  const common = useCommonStrings()
  const goOn = useAction(() =>
    attempt(() => request('turn.continue', { conversationId: turn.conversationId })),
  )
  const button = (label: string): ReactNode =>
    last &&
    turn.kind !== 'call' && (
      <Button size="small" busy={goOn.busy} onClick={() => goOn.run()}>
        {label}
      </Button>
    )
  const retry = button(common('retry'))

  if (turn.problem?.code === 'no_model') {
    return (
      <Notice tone="accent" action={last && <NoModel goOn={goOn.run} retry={retry} />}>
        {t('noModel')}
      </Notice>
    )
  }
  switch (turn.status) {
    case 'failed':
      // With no model there is only the call, and its card says what went wrong.
      if (turn.kind === 'call' && !turn.problem) return null
      return (
        <Notice
          title={t('failed')}
          tone="danger"
          problem={turn.problem}
          action={
            last && (
              <>
                <SettingsButton code={turn.problem?.code} />
                {retry}
              </>
            )
          }
        />
      )
    case 'limit':
      return <Notice title={t('limit')} tone="warning" problem={turn.problem} action={button(t('goOn'))} />
    case 'stopped':
      return <Notice action={button(t('goOn'))}>{t('stopped')}</Notice>
    case 'awaiting_sign_in': {
      const signIn = (
        <Button size="small" variant="primary" onClick={openSignIn}>
          {t('signIn')}
        </Button>
      )
      return (
        <Notice tone="warning" action={signIn}>
          {t('awaiting_sign_in')}
        </Notice>
      )
    }
    default:
      return null
  }
}
