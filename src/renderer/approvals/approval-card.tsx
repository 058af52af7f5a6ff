import { Pencil, ShieldAlert, ShieldCheck } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { ProgressNote } from '../calls/progress-note'
import { RawDataButton } from '../calls/raw-data'
import { StatusBadge } from '../calls/status'
import { useFormat, useText } from '../i18n'
import { Badge, Button, Notice } from '../ui'
import { AlwaysButton } from './always-button'
import type { ApprovalCall } from './approval-call'
import styles from './approval.module.css'
import { ApproveButton } from './approve-button'
import { EditDialog } from './edit-dialog'
import { Matches, Outcome, UndoButton } from './outcome'
import { Changes, Notes } from './preview'
import { RejectForm } from './reject-form'
import { useStrings } from './strings'
import { useDecision, type Decision } from './use-decision'

function Choices({ call, decision }: { call: ApprovalCall; decision: Decision }): ReactNode {
  const t = useStrings()
  const format = useFormat()
  const [mode, setMode] = useState<'rejecting' | 'editing' | null>(null)
  const { approval } = call
  const { decide, busy } = decision

  if (mode === 'rejecting') {
    return (
      <RejectForm
        busy={busy}
        onReject={(reason) => decide([call], { verdict: 'reject', reason })}
        onCancel={() => setMode(null)}
      />
    )
  }
  return (
    <>
      <span className={styles.aside}>{t('expires', { when: format.relative(approval.expiresAt) })}</span>
      {Object.keys(call.arguments).length > 0 && (
        <Button variant="ghost" icon={Pencil} disabled={busy} onClick={() => setMode('editing')}>
          {t('edit')}
        </Button>
      )}
      <Button disabled={busy} onClick={() => setMode('rejecting')}>
        {t('reject')}
      </Button>
      <AlwaysButton calls={[call]} decision={decision} />
      <ApproveButton
        destructive={approval.preview.destructive}
        busy={busy}
        onApprove={() => decide([call], { verdict: 'approve' })}
      >
        {t('approve')}
      </ApproveButton>
      {mode === 'editing' && <EditDialog call={call} onClose={() => setMode(null)} />}
    </>
  )
}

export function ApprovalCard({ call }: { call: ApprovalCall }): ReactNode {
  const t = useStrings()
  const text = useText()
  const decision = useDecision()
  const { preview, cautions, edited } = call.approval
  const pending = call.status === 'pending'
  const verified = call.status === 'done' && call.readBack === 'matches'

  return (
    <section className={styles.card} data-pending={pending} aria-label={text(call.title)}>
      <header className={styles.header} data-destructive={preview.destructive}>
        {preview.destructive ? <ShieldAlert /> : <ShieldCheck />}
        <div>
          <h3>{text(call.title)}</h3>
          <p>{text(preview.subject)}</p>
        </div>
        <ProgressNote callId={call.id} />
        <RawDataButton call={call} className={styles.raw} />
        {edited && <Badge>{t('edited')}</Badge>}
        <StatusBadge status={call.status} />
      </header>
      <div className={styles.body}>
        <Changes changes={preview.changes} />
        <Notes effects={preview.effects} cautions={pending ? cautions : []} link={preview.link} />
        <Outcome call={call} />
        <Notice problem={decision.problem ?? decision.refusalOf(call)} />
      </div>
      <footer className={styles.footer}>
        {pending && <Choices call={call} decision={decision} />}
        {verified && <Matches />}
        <UndoButton call={call} />
      </footer>
    </section>
  )
}
