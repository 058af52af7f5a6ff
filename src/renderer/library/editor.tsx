import type { ReactNode } from 'react'
import type { Input } from '@shared/contract'
import type { Standing } from '@shared/contract/library'
import { request, useAction } from '../core'
import { Button, confirm, Form, Inline, Notice, Page, Stack, toast, useCommonStrings } from '../ui'
import styles from './library.module.css'
import { useStrings } from './strings'

type Stored = Standing & { kind: Input<'library.remove'>['kind'] | 'flow'; key: string }

interface EditorProps {
  title: string
  /** Null for a definition that is not stored yet. */
  stored: Stored | null
  dirty: boolean
  onSave: () => Promise<void>
  onClose: () => void
  children: ReactNode
}

/** The frame that the editors of agents, packs, skills and flows share. */
export function Editor({ title, stored, dirty, onSave, onClose, children }: EditorProps): ReactNode {
  const t = useStrings()
  const common = useCommonStrings()
  const save = useAction(async () => {
    await onSave()
    toast(common('saved'))
    onClose()
  })

  const own = stored?.origin === 'own'
  const removal = own
    ? { action: common('delete'), title: t('confirmDelete', { name: title }), body: t('deleteEffect') }
    : { action: t('reset'), title: t('confirmReset', { name: title }), body: t('resetEffect') }
  const remove = useAction(async ({ kind, key }: Stored) => {
    if (!(await confirm({ ...removal, danger: true }))) return
    await (kind === 'flow' ? request('flow.remove', { key }) : request('library.remove', { kind, key }))
    onClose()
  })

  async function leave(): Promise<void> {
    if (!dirty || (await confirm({ title: t('confirmLeave'), action: t('discard'), danger: true }))) onClose()
  }

  const removeButton = stored && (own || stored.edited) && (
    <Button onClick={() => remove.run(stored)}>{removal.action}</Button>
  )
  return (
    <Page title={title} onBack={leave} actions={removeButton}>
      <Notice problem={remove.problem} />
      <Form onSubmit={save.run}>
        {children}
        <Stack className={styles.buttons}>
          <Notice problem={save.problem} />
          <Inline justify="end">
            <Button onClick={leave}>{common('cancel')}</Button>
            <Button type="submit" variant="primary" busy={save.busy} disabled={!dirty}>
              {common('save')}
            </Button>
          </Inline>
        </Stack>
      </Form>
    </Page>
  )
}
