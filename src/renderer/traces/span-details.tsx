import { useState, type ReactNode } from 'react'
import type { Span, StepSpan } from '@shared/contract/traces'
import { useFormat, useLanguage } from '../i18n'
import { useAgentName } from '../library/use-agent-name'
import { Code, Muted, Notice, Stack, Tabs } from '../ui'
import { formatDuration } from './duration'
import { Facts } from './facts'
import { RequestView } from './request-view'
import { useStrings } from './strings'

function Passage({ label, text }: { label: string; text: string }): ReactNode {
  return (
    text && (
      <Stack gap={1}>
        <Muted>{label}</Muted>
        <Code>{text}</Code>
      </Stack>
    )
  )
}

function StepOutput({ step, spans }: { step: StepSpan; spans: readonly Span[] }): ReactNode {
  const t = useStrings()
  const calls = spans.flatMap((span) => ('input' in span && step.calls.includes(span.id) ? span : []))
  if (!step.output && !step.reasoning && calls.length === 0) return <Muted>{t('noOutput')}</Muted>
  return (
    <Stack gap={2}>
      <Passage label={t('reasoning')} text={step.reasoning} />
      {step.output && <Code>{step.output}</Code>}
      {calls.map(({ id, name, input }) => (
        <Passage key={id} label={name} text={input} />
      ))}
    </Stack>
  )
}

const views = ['request', 'output', 'exact'] as const

function StepDetails({ step, spans }: { step: StepSpan; spans: readonly Span[] }): ReactNode {
  const t = useStrings()
  const format = useFormat()
  const language = useLanguage()
  const agentName = useAgentName()
  const [view, setView] = useState<(typeof views)[number]>(step.provider ? 'request' : 'output')
  const { agentKey, promptVersion, firstTokenMs, usage, retries } = step
  const mark = usage?.estimated ? '≈ ' : ''
  const attempts = retries.map(({ model, cause, status }) => `${model}: ${status ? `HTTP ${status}` : cause}`)
  return (
    <>
      <Facts
        facts={[
          [t('agent'), agentKey && agentName(agentKey)],
          [t('promptVersion'), promptVersion],
          [t('firstToken'), firstTokenMs !== null && formatDuration(firstTokenMs, language)],
          [t('inputTokens'), usage && mark + format.number(usage.inputTokens)],
          [t('cachedTokens'), usage && format.number(usage.cachedTokens)],
          [t('outputTokens'), usage && mark + format.number(usage.outputTokens)],
          [t('unanswered'), attempts.length > 0 && attempts.join(' · ')],
        ]}
      />
      <Notice problem={step.problem} />
      <Tabs value={view} onChange={setView} tabs={views.map((value) => ({ value, label: t(value) }))}>
        {view === 'output' ? (
          <StepOutput step={step} spans={spans} />
        ) : (
          <RequestView spanId={step.id} exact={view === 'exact'} />
        )}
      </Tabs>
    </>
  )
}

export function SpanDetails({ span, spans }: { span: Span; spans: readonly Span[] }): ReactNode {
  const t = useStrings()
  const format = useFormat()
  const language = useLanguage()
  if (span.kind === 'step') return <StepDetails step={span} spans={spans} />
  const call = span.kind === 'node' ? undefined : span
  return (
    <>
      <Facts
        facts={[
          [t('startedAt'), format.dateTime(span.startedAt)],
          [t('waited'), call?.waitedMs != null && formatDuration(call.waitedMs, language)],
        ]}
      />
      <Notice problem={span.problem} />
      <Passage label={t('input')} text={call?.input ?? ''} />
      <Passage label={t('output')} text={span.output} />
    </>
  )
}
