import type { ReactNode } from 'react'
import type { Message } from '@shared/conversation'
import { totalUsage, type Usage as UsageData } from '@shared/usage'
import { useFormat } from '../i18n'
import { Badge, Muted, Popover } from '../ui'
import { useStrings } from './strings'
import styles from './turn.module.css'

const mark = (usage: UsageData): string => (usage.estimated ? '≈ ' : '')

function Figures({ usage, priced }: { usage: UsageData; priced: boolean }): ReactNode {
  const format = useFormat()
  return (
    <>
      <td>{mark(usage) + format.number(usage.inputTokens)}</td>
      <td>{format.number(usage.cachedTokens)}</td>
      <td>{mark(usage) + format.number(usage.outputTokens)}</td>
      {priced && <td>{usage.cost === null ? '—' : mark(usage) + format.cost(usage.cost)}</td>}
    </>
  )
}

/** What these steps used in all, which opens to a row for each. */
export function Usage({ messages }: { messages: readonly Message[] }): ReactNode {
  const t = useStrings()
  const format = useFormat()
  const steps = messages.flatMap(({ usage, ...message }) => (usage ? [{ ...message, usage }] : []))
  const total = totalUsage(steps.map((step) => step.usage))
  const tokens = total.inputTokens + total.outputTokens
  if (tokens === 0) return null

  const priced = total.cost !== null
  const summary = [
    t('steps', { count: steps.length }),
    mark(total) + t('tokens', { tokens: format.number(tokens) }),
    total.cost !== null && t('costOf', { cost: format.cost(total.cost) }),
  ]
  const trigger = (
    <button type="button" className={styles.usage}>
      {summary.filter(Boolean).join(' · ')}
    </button>
  )
  return (
    <Popover trigger={trigger} side="top" aria-label={t('usage')}>
      <table className={styles.usageTable}>
        <thead>
          <tr>
            {(['step', 'input', 'cached', 'output', ...(priced ? (['cost'] as const) : [])] as const).map(
              (key) => (
                <th key={key} scope="col">
                  {t(key)}
                </th>
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {steps.map((step, index) => (
            <tr key={step.id}>
              <th scope="row">
                {index + 1} · {step.model} {step.parentCallId && <Badge>{t('expert')}</Badge>}
              </th>
              <Figures usage={step.usage} priced={priced} />
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{t('total')}</th>
            <Figures usage={total} priced={priced} />
          </tr>
        </tfoot>
      </table>
      {total.estimated && <Muted>{t('estimated')}</Muted>}
    </Popover>
  )
}
