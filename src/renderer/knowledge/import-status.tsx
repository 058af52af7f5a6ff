import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { useText } from '../i18n'
import { attempt, Button, Card, IconButton, Inline, Muted, Notice, Stack, useCommonStrings } from '../ui'
import { cancelImport, dismissReport, useImport } from './importer'
import styles from './knowledge.module.css'
import { useStrings } from './strings'

const statuses = ['added', 'updated', 'unchanged', 'skipped', 'failed'] as const

export function ImportStatus(): ReactNode {
  const t = useStrings()
  const common = useCommonStrings()
  const text = useText()
  const { progress, outcomes, cancelled } = useImport((own) => own)

  if (progress) {
    return (
      <Card>
        <Stack gap={2}>
          <Inline justify="between">
            <span className={styles.current}>
              {progress.name === null ? t('embedding') : t('reading', { name: progress.name })}
            </span>
            <Muted>
              {progress.done} / {progress.total}
            </Muted>
            <Button size="small" disabled={cancelled} onClick={() => attempt(cancelImport)}>
              {common('cancel')}
            </Button>
          </Inline>
          <progress
            className={styles.progress}
            aria-label={t('progress')}
            value={progress.done}
            max={progress.total}
          />
        </Stack>
      </Card>
    )
  }
  if (!outcomes) return null

  const failures = outcomes.filter(({ status }) => status === 'failed')
  const counts = statuses.flatMap((status) => {
    const count = outcomes.filter((outcome) => outcome.status === status).length
    return count > 0 ? t(status, { count }) : []
  })
  return (
    <Notice
      tone={failures.length > 0 ? 'warning' : 'success'}
      title={[...(cancelled ? [t('cancelled')] : []), ...counts].join(' · ') || t('nothing')}
      action={<IconButton size="small" icon={X} label={common('close')} onClick={dismissReport} />}
    >
      {failures.length > 0 && (
        <ul className={styles.failures}>
          {failures.map(({ name, problem }, index) => (
            <li key={index}>
              <b>{name}</b> {text(problem?.message)}
            </li>
          ))}
        </ul>
      )}
    </Notice>
  )
}
