import { memo, type ReactNode } from 'react'
import { innerTools } from '@shared/agent'
import type { Call } from '@shared/call'
import type { Message } from '@shared/conversation'
import { hasApproval } from '../approvals/approval-call'
import { Approvals } from '../approvals/approvals'
import { CallCard } from '../calls/call-card'
import { Markdown } from '../markdown/markdown'
import { Badge, Disclosure } from '../ui'
import { useStrings } from './strings'
import { messagesUnder, type TurnRows } from './turn-rows'
import styles from './turn.module.css'
import { Usage } from './usage'

type ReplyProps = Pick<Message, 'text' | 'reasoning'> & { partial?: boolean; streaming?: boolean }

function Reply({ text, reasoning, partial, streaming }: ReplyProps): ReactNode {
  const t = useStrings()
  return (
    <>
      {reasoning && (
        <Disclosure summary={t(streaming && !text ? 'thinking' : 'reasoning')}>
          <p className={styles.reasoning}>{reasoning.trim()}</p>
        </Disclosure>
      )}
      {text && <Markdown text={text} streaming={streaming || partial} />}
      {partial && (
        <div>
          <Badge>{t('partial')}</Badge>
        </div>
      )}
    </>
  )
}

/** A step may hold 200 calls, and each event is about one of them. */
const Card = memo(CallCard)

function Calls({ calls, rows, final }: { calls: Call[]; rows: TurnRows; final: boolean }): ReactNode {
  const approvals = calls.filter(hasApproval)
  return (
    <>
      {calls.map((call) => {
        const delegated = messagesUnder(rows, call.id)
        const hasThread = delegated.length > 0 || call.status === 'delegated'
        const node = rows.turn.kind === 'flow' && !call.parentCallId && call.tool === innerTools.askExpert
        if (hasApproval(call) && !hasThread) return null
        return (
          <Card key={call.id} call={call} final={final} node={node}>
            {hasThread && (
              <>
                <Thread rows={rows} parentCallId={call.id} />
                <Usage messages={delegated} />
              </>
            )}
          </Card>
        )
      })}
      <Approvals calls={approvals} />
    </>
  )
}

/** The steps of the entry agent, or of the expert under one call. */
export function Thread({ rows, parentCallId }: { rows: TurnRows; parentCallId: string | null }): ReactNode {
  const inThread = (row: { parentCallId: string | null }): boolean => row.parentCallId === parentCallId
  const calls = rows.calls.filter(inThread)
  const steps = [
    ...rows.messages.filter((message) => inThread(message) && message.role === 'assistant'),
    ...rows.drafts.filter(inThread).map((draft) => ({ ...draft, id: draft.messageId, streaming: true })),
  ]
  const lastWithCalls = steps.findLast(({ id }) => calls.some(({ messageId }) => messageId === id))
  return steps.map((step) => (
    <div key={step.id} className={styles.step}>
      <Reply {...step} />
      <Calls
        calls={calls.filter(({ messageId }) => messageId === step.id)}
        rows={rows}
        final={step === lastWithCalls}
      />
    </div>
  ))
}
