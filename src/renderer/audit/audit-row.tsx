import { Fragment, type ReactNode } from 'react'
import { auditLabels, outcomeNames, type AuditRow, type Outcome } from '@shared/contract/audit'
import { useFormat, useText } from '../i18n'
import { Badge, Code, Dialog, Row, showDialog, Stack, type Tone } from '../ui'
import styles from './audit.module.css'

const tones: Partial<Record<Outcome, Tone>> = {
  pending: 'accent',
  edited: 'accent',
  approved: 'success',
  done: 'success',
  rejected: 'warning',
  unknown: 'warning',
  failed: 'danger',
}

const detailKeys = [
  'sequence',
  'at',
  'who',
  'action',
  'subject',
  'outcome',
  'detail',
  'rule',
  'caller',
  'callId',
  'hash',
] as const

function Details({ row, onClose }: { row: AuditRow; onClose: () => void }): ReactNode {
  const text = useText()
  const shown = { ...row, at: useFormat().dateTime(row.at), outcome: outcomeNames[row.outcome] }
  return (
    <Dialog title={text(row.title)} onClose={onClose}>
      <Stack gap={4}>
        <dl className={styles.details}>
          {detailKeys
            .filter((key) => shown[key] !== null)
            .map((key) => (
              <Fragment key={key}>
                <dt>{text(auditLabels[key])}</dt>
                <dd>{text(shown[key])}</dd>
              </Fragment>
            ))}
        </dl>
        <Code>{row.arguments}</Code>
      </Stack>
    </Dialog>
  )
}

export function AuditListRow({ row }: { row: AuditRow }): ReactNode {
  const text = useText()
  const format = useFormat()
  return (
    <Row
      title={[row.title, row.subject]
        .filter((part) => part !== null)
        .map((part) => text(part))
        .join(' · ')}
      description={`#${row.sequence} · ${format.dateTime(row.at)} · ${row.action}`}
      onOpen={() => showDialog((close) => <Details row={row} onClose={close} />)}
    >
      <Badge tone={tones[row.outcome]}>{text(outcomeNames[row.outcome])}</Badge>
    </Row>
  )
}
