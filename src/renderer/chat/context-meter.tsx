import type { ReactNode } from 'react'
import { useConversationStore } from '../conversation/store'
import { useFormat } from '../i18n'
import { Tooltip } from '../ui'
import styles from './composer.module.css'
import { useStrings } from './strings'

/** How much of its window the model's latest step took. */
export function ContextMeter(): ReactNode {
  const t = useStrings()
  const format = useFormat()
  const reply = useConversationStore(({ transcript }) =>
    transcript?.messages.findLast(({ usage, parentCallId }) => usage !== null && parentCallId === null),
  )
  const used = reply?.usage ? reply.usage.inputTokens + reply.usage.outputTokens : 0
  if (used === 0 || !reply?.contextWindow) return null

  const percent = Math.min(100, Math.ceil((100 * used) / reply.contextWindow))
  const label = t('context', { percent })
  const help = t('contextHelp', { used: format.number(used), window: format.number(reply.contextWindow) })
  return (
    <Tooltip text={`${label}\n${help}`}>
      <button type="button" className={styles.meter} aria-label={label}>
        <svg width={14} height={14} aria-hidden>
          <circle cx={7} cy={7} r={6} />
          <circle
            cx={7}
            cy={7}
            r={6}
            pathLength={100}
            strokeDasharray={`${percent} 100`}
            transform="rotate(-90 7 7)"
          />
        </svg>
        {percent}%
      </button>
    </Tooltip>
  )
}
