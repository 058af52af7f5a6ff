import type { ReactNode } from 'react'
import type { Attempt, Evaluation } from '@shared/contract/evals'
import { useText } from '../i18n'
import { Badge, Card, Code, Dialog, Inline, Muted, Section, Stack } from '../ui'
import styles from './evals.module.css'
import { useStrings } from './strings'

const badges = {
  passed: { tone: 'success', key: 'resultPassed' },
  failed: { tone: 'danger', key: 'resultFailed' },
  error: { tone: 'warning', key: 'resultError' },
} as const

function AttemptCard({ attempt: { result, reasons, calls, models } }: { attempt: Attempt }): ReactNode {
  const t = useStrings()
  const text = useText()
  return (
    <Card>
      <Inline justify="between">
        <Badge tone={badges[result].tone}>{t(badges[result].key)}</Badge>
        <Muted>{models.join(', ')}</Muted>
      </Inline>
      {reasons.length > 0 && <p className={styles.reasons}>{reasons.map(text).join('\n')}</p>}
      {calls.length > 0 ? <Code>{calls.join('\n')}</Code> : <Muted>{t('noCalls')}</Muted>}
    </Card>
  )
}

interface CaseDialogProps {
  played: Evaluation['cases'][number]
  labels: string[]
  onClose: () => void
}

/** Why each attempt failed, and the calls that it made. */
export function CaseDialog({ played, labels, onClose }: CaseDialogProps): ReactNode {
  return (
    <Dialog title={played.name} description={played.ask} size="large" onClose={onClose}>
      <Stack gap={5}>
        {labels.map((label, index) => (
          <Section key={label} title={label}>
            {played.attempts[index]?.map((attempt, repeat) => (
              <AttemptCard key={repeat} attempt={attempt} />
            ))}
          </Section>
        ))}
      </Stack>
    </Dialog>
  )
}
