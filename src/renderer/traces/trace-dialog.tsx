import { ChartNoAxesGantt } from 'lucide-react'
import type { ComponentType, ReactNode } from 'react'
import { traceDays, type Trace } from '@shared/contract/traces'
import type { Turn } from '@shared/conversation'
import { totalUsage } from '@shared/usage'
import { useQuery } from '../core'
import { useFormat, useLanguage } from '../i18n'
import { Badge, Dialog, EmptyState, Loaded, Muted, Notice } from '../ui'
import { formatDuration } from './duration'
import { Facts } from './facts'
import { useStrings } from './strings'
import { workClock } from './timeline'
import styles from './traces.module.css'
import { Waterfall } from './waterfall'

/** What other folders offer to do with a trace: each one's `trace-action.tsx`. */
const actions = import.meta.glob<ComponentType<{ turn: Turn }>>('../*/trace-action.tsx', {
  eager: true,
  import: 'TraceAction',
})

function TraceView({ trace }: { trace: Trace }): ReactNode {
  const t = useStrings()
  const format = useFormat()
  const language = useLanguage()
  const { turn, spans, endedAt, expired } = trace
  const clock = workClock(turn.createdAt, spans)
  const steps = spans.filter((span) => span.kind === 'step')
  const usage = totalUsage(steps.map((step) => step.usage))
  const waitedMs = endedAt - turn.createdAt - clock(endedAt)
  return (
    <>
      {expired && <Notice>{t('expired', { days: traceDays })}</Notice>}
      <Facts
        facts={[
          [t('worked'), !expired && formatDuration(clock(endedAt), language)],
          [t('waited'), !expired && waitedMs > 0 && formatDuration(waitedMs, language)],
          [t('steps'), steps.filter(({ purpose }) => purpose === 'step').length],
          [t('calls'), spans.filter(({ kind }) => kind === 'call').length],
          [
            t('tokens'),
            (usage.estimated ? '≈ ' : '') + format.number(usage.inputTokens + usage.outputTokens),
          ],
          [t('cost'), usage.cost !== null && format.cost(usage.cost)],
        ]}
      />
      {spans.length > 0 ? (
        <Waterfall trace={trace} clock={clock} />
      ) : (
        <EmptyState icon={ChartNoAxesGantt} title={t('empty')} />
      )}
      <Notice problem={turn.problem} />
    </>
  )
}

function Footer({ trace: { turn, reaction } }: { trace: Trace }): ReactNode {
  const t = useStrings()
  const { rating, retried, followUp } = reaction
  return (
    <>
      <div className={styles.reaction}>
        {rating && <Badge tone={rating === 'good' ? 'success' : 'danger'}>{t(rating)}</Badge>}
        {retried && <Badge>{t('retried')}</Badge>}
        {followUp && <Muted>{t('followUp', { text: followUp })}</Muted>}
      </div>
      {Object.entries(actions).map(([path, Action]) => (
        <Action key={path} turn={turn} />
      ))}
    </>
  )
}

export function TraceDialog({ turnId, onClose }: { turnId: string; onClose: () => void }): ReactNode {
  const t = useStrings()
  const query = useQuery('trace.get', { turnId }, ['conversations'])
  const { data } = query
  return (
    <Dialog
      size="large"
      title={t('title')}
      description={data?.question && <span className={styles.question}>{data.question}</span>}
      footer={data && <Footer trace={data} />}
      onClose={onClose}
    >
      <Loaded query={query}>{(trace) => <TraceView trace={trace} />}</Loaded>
    </Dialog>
  )
}
