import { Pencil } from 'lucide-react'
import { memo, useState, type ReactNode } from 'react'
import { shallow } from 'zustand/shallow'
import blockStyles from '../blocks/blocks.module.css'
import { Value } from '../blocks/value'
import { ProgressNote } from '../calls/progress-note'
import { StatusBadge } from '../calls/status'
import { useText } from '../i18n'
import { Badge, Checkbox, Gradually, IconButton, Notice } from '../ui'
import type { ApprovalCall } from './approval-call'
import styles from './approval.module.css'
import { layOutBatch, type BatchRow } from './batch-layout'
import { EditDialog } from './edit-dialog'
import { Matches, Outcome, UndoButton } from './outcome'
import { Changes, ChangeValue, Notes } from './preview'
import { useStrings } from './strings'
import type { Decision } from './use-decision'

interface Review {
  decision: Decision
  anyPending: boolean
  isSelected: (call: ApprovalCall) => boolean
  select: (calls: readonly ApprovalCall[], selected: boolean) => void
}

interface RowProps extends Pick<Review, 'anyPending' | 'select'> {
  call: ApprovalCall
  row: BatchRow
  selected: boolean
  busy: boolean
  refusal: ReturnType<Decision['refusalOf']>
}

function RowView({ call, row, selected, anyPending, busy, refusal, select }: RowProps): ReactNode {
  const t = useStrings()
  const text = useText()
  const [editing, setEditing] = useState(false)
  const { preview, edited } = call.approval
  const pending = call.status === 'pending'
  return (
    <tbody data-selected={selected}>
      <tr>
        <th scope="row">
          <div className={styles.subject}>
            {anyPending && (
              <Checkbox
                hideLabel
                label={t('select', { subject: text(preview.subject) })}
                checked={selected}
                disabled={!pending || busy}
                onChange={(on) => select([call], on)}
              />
            )}
            <Value value={preview.subject} />
          </div>
        </th>
        {row.cells.map((changes, column) => (
          <td key={column}>
            {changes.map((change, index) => (
              <ChangeValue key={index} change={change} />
            ))}
          </td>
        ))}
        <td>
          <div className={styles.rowOutcome}>
            {edited && <Badge>{t('edited')}</Badge>}
            {call.status === 'done' && call.readBack === 'matches' && <Matches brief />}
            {!pending && <StatusBadge status={call.status} />}
            {pending && (
              <IconButton size="small" icon={Pencil} label={t('edit')} onClick={() => setEditing(true)} />
            )}
            {pending && editing && <EditDialog call={call} onClose={() => setEditing(false)} />}
            <UndoButton call={call} brief />
          </div>
        </td>
      </tr>
      <tr className={styles.rowNotes}>
        <td colSpan={row.cells.length + 2}>
          {pending && <Notes effects={row.effects} cautions={row.cautions} link={preview.link} />}
          <ProgressNote callId={call.id} />
          <Outcome call={call} />
          <Notice problem={refusal} />
        </td>
      </tr>
    </tbody>
  )
}

/** As a batch runs, each event draws only the row that it is about. */
const Row = memo(
  RowView,
  ({ row: before, ...others }, { row: after, ...next }) =>
    shallow(others, next) && JSON.stringify(before) === JSON.stringify(after),
)

interface BatchTableProps {
  /** Calls of one tool. */
  calls: [ApprovalCall, ...ApprovalCall[]]
  titled: boolean
  review: Review
}

export function BatchTable({ calls, titled, review }: BatchTableProps): ReactNode {
  const t = useStrings()
  const text = useText()
  const { shared, columns, rows } = layOutBatch(calls.map((call) => call.approval))
  const title = text(calls[0].title)
  return (
    <>
      {titled && <h4>{title}</h4>}
      <div className={styles.batchTable}>
        <div className={blockStyles.grid}>
          <Gradually items={calls} atOnce={50}>
            {(drawn) => (
              <table aria-label={title}>
                <thead>
                  <tr>
                    {[t('subject'), ...columns, t('outcome')].map((heading, index) => (
                      <th key={index} scope="col">
                        {text(heading)}
                      </th>
                    ))}
                  </tr>
                </thead>
                {drawn.map(
                  (call, index) =>
                    rows[index] && (
                      <Row
                        key={call.id}
                        call={call}
                        row={rows[index]}
                        selected={review.isSelected(call)}
                        anyPending={review.anyPending}
                        busy={review.decision.busy}
                        refusal={review.decision.refusalOf(call)}
                        select={review.select}
                      />
                    ),
                )}
              </table>
            )}
          </Gradually>
        </div>
        {shared.changes.length > 0 && (
          <div className={styles.shared}>
            <h5>{t('sameForAll')}</h5>
            <Changes changes={shared.changes} />
          </div>
        )}
      </div>
      {review.anyPending && <Notes effects={shared.effects} cautions={shared.cautions} />}
    </>
  )
}
