import { ArrowUp, FlaskConical, Square } from 'lucide-react'
import { useEffect, useState, type KeyboardEvent, type ReactNode } from 'react'
import { maxMessageLength } from '@shared/conversation'
import { AttachButton } from '../attachments/attach-button'
import { useAttaching } from '../attachments/use-attaching'
import { sendUnsent } from '../conversation/actions'
import {
  changeUnsent,
  composerId,
  focusComposer,
  useUnsent,
  type Unsent,
} from '../conversation/composer-store'
import { useConversationStore } from '../conversation/store'
import { request, useAction } from '../core'
import { useFormat } from '../i18n'
import { AttachResource } from '../mcp/attach-resource'
import { ModelPicker } from '../models/model-picker'
import { DestinationNotice } from '../privacy/destination-notice'
import { ResourceBar } from '../resources/resource-bar'
import { attempt, Chip, IconButton, isComposing, Notice, Tooltip, useFileDrop } from '../ui'
import { Attachments } from './attachments'
import { CommandMenu } from './command-menu'
import styles from './composer.module.css'
import { ContextMeter } from './context-meter'
import { useStrings } from './strings'

/** A Chinese input method turns the slash key into the second. */
const slashes = ['/', '、']

export function Composer({ conversationId }: { conversationId: string | null }): ReactNode {
  const t = useStrings()
  const format = useFormat()
  const { text, attachments, dryRun, queued } = useUnsent()
  const status = useConversationStore(({ transcript }) =>
    // An approved call runs while its turn still waits, and can be stopped like any other work.
    transcript?.calls.some((call) => call.status === 'running') ? 'running' : transcript?.latest?.status,
  )
  const [commandsOpen, setCommandsOpen] = useState(false)
  const send = useAction(sendUnsent)
  const attaching = useAttaching(conversationId)
  const filesOver = useFileDrop(attaching.attach)
  const change = (fields: Partial<Unsent>): void => changeUnsent(conversationId, fields)
  const { clear } = send
  useEffect(() => {
    clear()
    focusComposer()
  }, [conversationId, clear])

  const tooLong = text.length > maxMessageLength
  const canSend = text.trim() !== '' && !tooLong && !send.busy && !attaching.busy && status !== 'running'

  function type(typed: string): void {
    if (text === '' && slashes.includes(typed)) setCommandsOpen(true)
    clear()
    change({ text: typed })
  }
  /** A search that led to no choice was the start of a message after all. */
  function closeCommands(search: string | null): void {
    setCommandsOpen(false)
    if (slashes.includes(text)) change({ text: search === null ? '' : text + search })
  }
  function sendOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || isComposing(event)) return
    event.preventDefault()
    if (canSend) void send.run()
    else if (status === 'running' && text.trim() && !send.busy) change({ queued: true })
  }
  function stop(id: string): void {
    void attempt(() => request('turn.stop', { conversationId: id }))
    focusComposer()
  }

  return (
    <div className={styles.composer}>
      <DestinationNotice />
      <Notice problem={send.problem} />
      {queued && (
        <Notice tone="accent" action={<Chip onClick={() => change({ queued: false })}>{t('unqueue')}</Chip>}>
          {t('queued')}
        </Notice>
      )}
      {tooLong && (
        <Notice tone="danger">
          {t('tooLong', { length: format.number(text.length), limit: format.number(maxMessageLength) })}
        </Notice>
      )}
      <div className={styles.box} data-over={filesOver}>
        <Attachments
          attachments={attachments}
          onRemove={(removed) => change({ attachments: attachments.filter((kept) => kept !== removed) })}
        />
        <textarea
          id={composerId}
          rows={2}
          aria-label={t('message')}
          placeholder={t(status === 'awaiting_approval' ? 'placeholderPending' : 'placeholder')}
          value={text}
          onChange={(event) => type(event.target.value)}
          onKeyDown={sendOnEnter}
          onPaste={attaching.onPaste}
        />
        <div className={styles.tools}>
          <CommandMenu open={commandsOpen} onOpen={() => setCommandsOpen(true)} onClose={closeCommands} />
          <AttachButton {...attaching} />
          <AttachResource />
          <Tooltip text={t('dryRunHelp')}>
            <Chip
              icon={FlaskConical}
              active={dryRun}
              aria-pressed={dryRun}
              onClick={() => change({ dryRun: !dryRun })}
            >
              {t('dryRun')}
            </Chip>
          </Tooltip>
          <span className={styles.gap} />
          <ContextMeter />
          <ModelPicker />
          {status === 'running' && conversationId ? (
            <IconButton
              key="stop"
              variant="secondary"
              icon={Square}
              label={t('stop')}
              className={styles.stop}
              onClick={() => stop(conversationId)}
            />
          ) : (
            <IconButton
              variant="primary"
              icon={ArrowUp}
              label={t('send')}
              disabled={!canSend}
              onClick={() => send.run().then(focusComposer)}
            />
          )}
        </div>
      </div>
      <ResourceBar />
    </div>
  )
}
