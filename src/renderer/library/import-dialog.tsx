import { useState, type ReactNode } from 'react'
import type { Input } from '@shared/contract'
import type { Review } from '@shared/contract/library'
import { request, useAction, type Action } from '../core'
import { useText } from '../i18n'
import {
  Badge,
  Button,
  Checkbox,
  Code,
  Dialog,
  Disclosure,
  Inline,
  Muted,
  Notice,
  pickFiles,
  showDialog,
  Stack,
  toast,
  useCommonStrings,
} from '../ui'
import styles from './library.module.css'
import { useStrings } from './strings'

type Brought = Input<'library.review'>
const tones = { new: 'success', replaces: 'warning', same: 'neutral' } as const

function Item({ item }: { item: Review['items'][number] }): ReactNode {
  const t = useStrings()
  const text = useText()
  const summary = (
    <Inline>
      {text(item.name)}
      <Muted>{t(item.kind)}</Muted>
      <Badge tone={tones[item.change]}>{t(item.change)}</Badge>
    </Inline>
  )
  return (
    <Disclosure summary={summary} defaultOpen={item.kind === 'pack'}>
      <Stack gap={2}>
        <span>{text(item.description)}</span>
        {item.brings.length > 0 && <Muted>{t('brings', { names: item.brings.join(', ') })}</Muted>}
        {item.instructions && <Code>{item.instructions}</Code>}
      </Stack>
    </Disclosure>
  )
}

function ImportDialog({
  brought,
  review,
  onClose,
}: {
  brought: Brought
  review: Review
  onClose: () => void
}): ReactNode {
  const t = useStrings()
  const common = useCommonStrings()
  const text = useText()
  const [acceptTools, setAcceptTools] = useState(false)
  const accept = useAction(async () => {
    await request('library.import', { ...brought, acceptTools })
    toast(t('imported'))
    onClose()
  })
  const buttons = (
    <>
      <Button onClick={onClose}>{common('cancel')}</Button>
      <Button variant="primary" busy={accept.busy} onClick={() => accept.run()}>
        {t('import')}
      </Button>
    </>
  )
  return (
    <Dialog
      size="large"
      title={t('review')}
      description={t('reviewIntro')}
      onClose={onClose}
      footer={buttons}
    >
      <Stack>
        <Notice problem={accept.problem} />
        {review.items.map((item) => (
          <Item key={`${item.kind}:${item.key}`} item={item} />
        ))}
        {review.notes.map(({ kind, message, details }) => (
          <Notice key={kind} tone="warning">
            <p>{text(message)}</p>
            <ul className={styles.details}>
              {details.map((detail, at) => (
                <li key={at}>{detail}</li>
              ))}
            </ul>
            {kind === 'skill_tools' && (
              <Checkbox label={t('acceptTools')} checked={acceptTools} onChange={setAcceptTools} />
            )}
          </Notice>
        ))}
      </Stack>
    </Dialog>
  )
}

/** Picks files, and shows what they hold before anything is stored. */
export function useImport(kind: Brought['kind']): Action<Parameters<typeof pickFiles>> {
  return useAction(async (options) => {
    const brought = { kind, files: await pickFiles(options) }
    if (brought.files.length === 0) return
    const review = await request('library.review', brought)
    showDialog((close) => <ImportDialog brought={brought} review={review} onClose={close} />)
  })
}
