import { RotateCw } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Call } from '@shared/call'
import type { Turn } from '@shared/conversation'
import type { Flow, Visit } from '@shared/flow'
import { request, useAction } from '../core'
import { useText } from '../i18n'
import { Button, Notice } from '../ui'
import { FieldValues } from './field-values'
import styles from './flows.module.css'
import { stateOf } from './node-state'
import { useStrings } from './strings'

interface NodeDetailsProps {
  flow: Flow
  name: string
  visit: Visit | undefined
  turn: Turn
  calls: readonly Call[]
}

/** How one node stands: its cause if it failed, and otherwise what it gave. A tool's result is on its card. */
export function NodeDetails({ flow, name, visit, turn, calls }: NodeDetailsProps): ReactNode {
  const t = useStrings()
  const text = useText()
  const again = useAction(() => request('flow.goOn', { turnId: turn.id, visit: visit?.number }))
  const node = flow.nodes[name]
  const state = stateOf(visit, turn, calls)
  // Going on is a new turn, which would withdraw whatever another branch is waiting for.
  const isOver = turn.status === 'failed' || turn.status === 'limit' || turn.status === 'stopped'
  const { approved: _approved, ...output } = visit?.output ?? {}
  const fields = node?.type === 'agent' ? node.output : node?.type === 'question' ? node.fields : {}

  return (
    <div className={styles.details}>
      <header>
        <strong>
          {text(node?.title ?? name)} · {t(state)}
        </strong>
        {isOver && visit?.status !== 'done' && ['failed', 'limit', 'stopped'].includes(state) && (
          <Button size="small" icon={RotateCw} busy={again.busy} onClick={() => again.run()}>
            {t('runAgain')}
          </Button>
        )}
      </header>
      {visit?.problem && <p>{text(visit.problem.message)}</p>}
      {node?.type !== 'tool' && <FieldValues fields={fields} values={output} />}
      <Notice problem={again.problem} />
    </div>
  )
}
