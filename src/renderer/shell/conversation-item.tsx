import {
  Archive,
  ArchiveRestore,
  CircleAlert,
  CirclePause,
  Download,
  Ellipsis,
  KeyRound,
  Pencil,
  Pin,
  PinOff,
  ShieldCheck,
  Trash2,
} from 'lucide-react'
import { VisuallyHidden } from 'radix-ui'
import { useState, type ReactNode } from 'react'
import type { Output } from '@shared/contract'
import type { Shelf } from '@shared/conversation'
import { openConversation, request, useAction, useNavigation } from '../core'
import { useLanguage } from '../i18n'
import {
  attempt,
  Button,
  Dialog,
  Field,
  Form,
  Inline,
  Menu,
  MenuItem,
  Notice,
  saveFile,
  Spinner,
  TextInput,
  toast,
  useCommonStrings,
} from '../ui'
import { NavItem } from './nav-item'
import styles from './shell.module.css'
import { useStrings } from './strings'

type Listed = Output<'conversation.list'>[number]

const marks = {
  running: <Spinner decorative />,
  awaiting_approval: <ShieldCheck />,
  awaiting_sign_in: <KeyRound />,
  limit: <CirclePause />,
  failed: <CircleAlert />,
}

function StatusMark({ status }: Pick<Listed, 'status'>): ReactNode {
  const t = useStrings()
  if (status === null || status === 'done' || status === 'stopped') return null
  return (
    <span className={styles.mark} data-status={status} title={t(status)}>
      {marks[status]}
      <VisuallyHidden.Root>{t(status)}</VisuallyHidden.Root>
    </span>
  )
}

function RenameDialog({ conversation, onClose }: { conversation: Listed; onClose: () => void }): ReactNode {
  const t = useStrings()
  const common = useCommonStrings()
  const { id, version } = conversation
  const [title, setTitle] = useState(conversation.title)
  const save = useAction(() => request('conversation.update', { id, version, title }).then(onClose))
  return (
    <Dialog size="small" title={t('rename')} onClose={onClose}>
      <Form onSubmit={save.run}>
        <Field label={t('title')}>
          <TextInput value={title} onChange={setTitle} maxLength={200} />
        </Field>
        <Notice problem={save.problem} />
        <Inline justify="end">
          <Button onClick={onClose}>{common('cancel')}</Button>
          <Button type="submit" variant="primary" busy={save.busy} disabled={!title.trim()}>
            {common('save')}
          </Button>
        </Inline>
      </Form>
    </Dialog>
  )
}

export function ConversationItem({ conversation }: { conversation: Listed }): ReactNode {
  const t = useStrings()
  const common = useCommonStrings()
  const { id } = conversation
  const title = conversation.title || t('newConversation')
  const current = useNavigation(({ screen, conversationId }) => screen === 'chat' && conversationId === id)
  const [renaming, setRenaming] = useState(false)
  const language = useLanguage()
  const [pinned, archived] = [conversation.shelf === 'pinned', conversation.shelf === 'archived']

  const move = (shelf: Shelf): unknown =>
    attempt(() => request('conversation.update', { id, version: conversation.version, shelf }))
  async function remove(): Promise<void> {
    useNavigation.setState(({ conversationId }) => (conversationId === id ? { conversationId: null } : {}))
    await request('conversation.delete', { id })
    const run = (): unknown => attempt(() => request('conversation.restore', { id }))
    toast(t('deleted', { title }), 'success', { label: t('undo'), run })
  }

  return (
    <div className={styles.conversation}>
      <NavItem label={title} current={current} onClick={() => openConversation(id)}>
        <StatusMark status={conversation.status} />
      </NavItem>
      <Menu
        trigger={
          <Button
            variant="ghost"
            size="small"
            icon={Ellipsis}
            aria-label={t('actionsFor', { title })}
            className={styles.actions}
          />
        }
      >
        <MenuItem icon={Pencil} onSelect={() => setRenaming(true)}>
          {t('rename')}
        </MenuItem>
        <MenuItem icon={pinned ? PinOff : Pin} onSelect={() => move(pinned ? 'recent' : 'pinned')}>
          {t(pinned ? 'unpin' : 'pin')}
        </MenuItem>
        <MenuItem
          icon={archived ? ArchiveRestore : Archive}
          onSelect={() => move(archived ? 'recent' : 'archived')}
        >
          {t(archived ? 'unarchive' : 'archive')}
        </MenuItem>
        <MenuItem
          icon={Download}
          onSelect={() =>
            attempt(async () => saveFile(await request('conversation.export', { id, language })))
          }
        >
          {t('export')}
        </MenuItem>
        <MenuItem icon={Trash2} danger onSelect={() => attempt(remove)}>
          {common('delete')}
        </MenuItem>
      </Menu>
      {renaming && <RenameDialog conversation={conversation} onClose={() => setRenaming(false)} />}
    </div>
  )
}
