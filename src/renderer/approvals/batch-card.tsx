import { ListChecks } from 'lucide-react'
import { useCallback, useState, type ReactNode } from 'react'
import { StatusBadge } from '../calls/status'
import { groupBy } from '../core'
import { useText } from '../i18n'
import { Button, Checkbox, Notice } from '../ui'
import { AlwaysButton } from './always-button'
import type { ApprovalCall } from './approval-call'
import styles from './approval.module.css'
import { ApproveButton } from './approve-button'
import { BatchTable } from './batch-table'
import { RejectForm } from './reject-form'
import { useStrings } from './strings'
import { useDecision } from './use-decision'

/** A row that changes after it was ticked is no longer ticked. */
const tickOf = (call: ApprovalCall): string => `${call.id}@${call.revision}`

/** The approvals of one step, as one review. No row starts ticked. */
export function BatchCard({ calls }: { calls: readonly ApprovalCall[] }): ReactNode {
  const t = useStrings()
  const text = useText()
  const decision = useDecision()
  const [ticks, setTicks] = useState<ReadonlySet<string>>(new Set())
  const [rejecting, setRejecting] = useState(false)

  const isSelected = (call: ApprovalCall): boolean => ticks.has(tickOf(call))
  const select = useCallback((chosen: readonly ApprovalCall[], on: boolean): void => {
    const changed = chosen.map(tickOf)
    setTicks((old) => new Set(on ? [...old, ...changed] : [...old].filter((tick) => !changed.includes(tick))))
  }, [])

  const pending = calls.filter((call) => call.status === 'pending')
  const selected = pending.filter(isSelected)
  const idle = selected.length === 0 || decision.busy
  const byTool = groupBy(calls, (call) => call.tool)
  const title = t('batch', { count: calls.length })
  const destructive = calls.some((call) => call.approval.preview.destructive)

  const choices = (
    <>
      <Checkbox
        label={t('selectAll')}
        checked={selected.length === pending.length || (selected.length > 0 && 'indeterminate')}
        disabled={decision.busy}
        onChange={(on) => select(pending, on)}
      />
      <output className={styles.aside}>
        {t('selectedCount', { count: selected.length, total: pending.length })}
      </output>
      <Button disabled={idle} onClick={() => setRejecting(true)}>
        {t('rejectSelected')}
      </Button>
      <AlwaysButton calls={selected} decision={decision} />
      <ApproveButton
        destructive={destructive}
        disabled={idle}
        busy={decision.busy}
        onApprove={() => decision.decide(selected, { verdict: 'approve' })}
      >
        {t('approveSelected')}
      </ApproveButton>
    </>
  )
  const rejectForm = (
    <RejectForm
      busy={decision.busy}
      onReject={async (reason) =>
        setRejecting(!(await decision.decide(selected, { verdict: 'reject', reason })))
      }
      onCancel={() => setRejecting(false)}
    />
  )

  return (
    <section className={styles.card} data-pending={pending.length > 0} aria-label={title}>
      <header className={styles.header} data-destructive={destructive}>
        <ListChecks />
        <div>
          <h3>{byTool.map(([first]) => text(first.title)).join(' · ')}</h3>
          <p>{title}</p>
        </div>
        {groupBy(calls, (call) => call.status).map((group) => (
          <StatusBadge key={group[0].status} status={group[0].status} count={group.length} />
        ))}
      </header>
      <div className={styles.body}>
        {byTool.map((group) => (
          <BatchTable
            key={group[0].tool}
            calls={group}
            titled={byTool.length > 1}
            review={{ decision, anyPending: pending.length > 0, isSelected, select }}
          />
        ))}
        <Notice problem={decision.problem} />
      </div>
      <footer className={styles.footer}>
        {pending.length > 0 && (rejecting && selected.length > 0 ? rejectForm : choices)}
      </footer>
    </section>
  )
}
