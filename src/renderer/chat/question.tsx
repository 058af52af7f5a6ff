import { ChevronLeft, ChevronRight, Pencil, RefreshCw } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { Message, Turn } from '@shared/conversation'
import { useConversationStore } from '../conversation/store'
import { showTurn } from '../conversation/sync'
import { request, useAction } from '../core'
import { useFormat } from '../i18n'
import {
  attempt,
  Button,
  CopyButton,
  Field,
  Form,
  IconButton,
  Inline,
  Notice,
  TextArea,
  useCommonStrings,
} from '../ui'
import { Attachments } from './attachments'
import { useStrings } from './strings'
import styles from './turn.module.css'

interface QuestionProps {
  turn: Turn
  question: Message
}

const canResend = (turn: Turn): boolean => turn.kind === 'ask' || turn.kind === 'dry_run'

function resend({ turn, question: { attachments } }: QuestionProps, text: string): Promise<Turn> {
  const { conversationId, id: replaces } = turn
  return request('turn.send', {
    conversationId,
    text,
    attachments,
    dryRun: turn.kind === 'dry_run',
    replaces,
  })
}

function Versions({ turn }: { turn: Turn }): ReactNode {
  const t = useStrings()
  const ids = useConversationStore(({ transcript }) =>
    transcript?.versions.find((all) => all.includes(turn.id)),
  )
  if (!ids) return null
  const index = ids.indexOf(turn.id)

  function step(by: -1 | 1): ReactNode {
    const turnId = ids?.[index + by]
    const { conversationId, follows } = turn
    const show = (id: string): Promise<void> =>
      request('turn.showVersion', { conversationId, turnId: id }).then(() =>
        showTurn(conversationId, follows + 1),
      )
    return (
      <IconButton
        size="small"
        icon={by < 0 ? ChevronLeft : ChevronRight}
        label={t(by < 0 ? 'earlierVersion' : 'laterVersion')}
        disabled={!turnId}
        onClick={() => turnId && attempt(() => show(turnId))}
      />
    )
  }
  return (
    <span className={styles.versions}>
      {step(-1)}
      {index + 1} / {ids.length}
      {step(1)}
    </span>
  )
}

const focus = (area: HTMLTextAreaElement | null): void => area?.focus()

function Rewrite({ onCancel, ...props }: QuestionProps & { onCancel: () => void }): ReactNode {
  const t = useStrings()
  const common = useCommonStrings()
  const [text, setText] = useState(props.question.text)
  const send = useAction(() => resend(props, text))
  return (
    <Form onSubmit={send.run}>
      <Field label={t('rewrite')} hint={t('rewriteHelp')}>
        <TextArea ref={focus} value={text} onChange={setText} />
      </Field>
      <Notice problem={send.problem} />
      <Inline justify="end">
        <Button onClick={onCancel}>{common('cancel')}</Button>
        <Button type="submit" variant="primary" busy={send.busy} disabled={!text.trim()}>
          {t('resend')}
        </Button>
      </Inline>
    </Form>
  )
}

export function Question({ turn, question }: QuestionProps): ReactNode {
  const t = useStrings()
  const format = useFormat()
  const [rewriting, setRewriting] = useState(false)
  if (rewriting) return <Rewrite turn={turn} question={question} onCancel={() => setRewriting(false)} />
  return (
    <div className={styles.question}>
      <Attachments attachments={question.attachments} />
      <div className={styles.asked}>
        <span className={styles.onHover}>
          <CopyButton text={question.text} />
          {canResend(turn) && (
            <IconButton size="small" icon={Pencil} label={t('rewrite')} onClick={() => setRewriting(true)} />
          )}
        </span>
        <p title={format.dateTime(question.createdAt)}>{question.text}</p>
      </div>
      <Versions turn={turn} />
    </div>
  )
}

export function Regenerate(props: QuestionProps): ReactNode {
  const t = useStrings()
  const again = useAction(() => attempt(() => resend(props, props.question.text)))
  if (!canResend(props.turn)) return null
  return (
    <IconButton
      size="small"
      icon={RefreshCw}
      label={t('regenerate')}
      busy={again.busy}
      onClick={() => again.run()}
    />
  )
}
