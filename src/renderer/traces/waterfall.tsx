import { Bot, ChevronRight, Sparkles, Workflow, Wrench } from 'lucide-react'
import { Accordion } from 'radix-ui'
import type { CSSProperties, ReactNode } from 'react'
import { innerTools } from '@shared/agent'
import type { Span, Trace } from '@shared/contract/traces'
import { StatusBadge } from '../calls/status'
import { useLanguage, useText } from '../i18n'
import { useAgentName } from '../library/use-agent-name'
import { Badge, Gradually } from '../ui'
import { formatDuration } from './duration'
import { SpanDetails } from './span-details'
import { useStrings } from './strings'
import styles from './traces.module.css'

const icons = { step: Sparkles, call: Wrench, expert: Bot, node: Workflow }

function depthOf(span: Span, spans: readonly Span[]): number {
  const parent = spans.find(({ id }) => id === span.parentId)
  return parent ? depthOf(parent, spans) + 1 : 0
}

/** Nothing for a span that went well. */
function Outcome({ span }: { span: Span }): ReactNode {
  const t = useStrings()
  if (span.kind === 'step') {
    if (span.problem)
      return <Badge tone="danger">{t(span.problem.code === 'stopped' ? 'stopped' : 'failed')}</Badge>
    return (
      span.retries.length > 0 && <Badge tone="warning">{t('retries', { count: span.retries.length })}</Badge>
    )
  }
  if (span.status === 'done') return null
  if (span.kind !== 'node') return <StatusBadge status={span.status} />
  return span.status === 'open' ? (
    <Badge>{t('nodeOpen')}</Badge>
  ) : (
    <Badge tone="danger">{t(span.status)}</Badge>
  )
}

export function Waterfall({ trace, clock }: { trace: Trace; clock: (time: number) => number }): ReactNode {
  const t = useStrings()
  const text = useText()
  const language = useLanguage()
  const agentName = useAgentName()
  const { spans, endedAt, expired } = trace

  function nameOf(span: Span): [name: string, note?: string | null] {
    if (span.kind === 'step') {
      if (span.purpose !== 'step')
        return [t(span.purpose === 'title' ? 'forTitle' : 'forSummary'), span.model]
      const thread = spans.filter(
        (other) => other.kind === 'step' && other.purpose === 'step' && other.parentId === span.parentId,
      )
      return [t('step', { number: thread.indexOf(span) + 1 }), span.model]
    }
    if (span.kind === 'expert' && span.name !== innerTools.askExpert) return [agentName(span.name)]
    return [text(span.title), span.kind === 'call' && text(span.title) !== span.name ? span.name : null]
  }

  function row(span: Span): ReactNode {
    const Icon = icons[span.kind]
    const [name, note] = nameOf(span)
    const [from, to, whole] = [clock(span.startedAt), clock(span.endedAt), clock(endedAt) || 1]
    const silent = span.kind === 'step' ? (span.firstTokenMs ?? 0) / (to - from || 1) : 0
    const bar = {
      '--from': from / whole,
      '--share': (to - from) / whole,
      '--silent': silent,
    } as CSSProperties
    return (
      <Accordion.Item key={span.id} value={span.id}>
        <Accordion.Trigger
          className={styles.row}
          data-kind={span.kind}
          data-failed={span.problem !== null}
          data-status={'status' in span && span.status}
        >
          <span className={styles.name} style={{ paddingLeft: 18 * depthOf(span, spans) }}>
            <ChevronRight className={styles.chevron} />
            <Icon className={styles.kind} />
            <span>
              {name} <small>{note}</small>
            </span>
            <Outcome span={span} />
          </span>
          {!expired && (
            <>
              <span className={styles.track} style={bar} />
              <span className={styles.time}>{formatDuration(to - from, language)}</span>
            </>
          )}
        </Accordion.Trigger>
        <Accordion.Content className={styles.details}>
          <SpanDetails span={span} spans={spans} />
        </Accordion.Content>
      </Accordion.Item>
    )
  }

  return (
    <Gradually items={spans}>
      {(drawn) => (
        <Accordion.Root type="single" collapsible className={styles.waterfall}>
          {drawn.map(row)}
        </Accordion.Root>
      )}
    </Gradually>
  )
}
