import type { ReactNode } from 'react'
import type { AuditVerdict } from '@shared/contract/audit'
import { useText } from '../i18n'
import { Notice } from '../ui'
import styles from './audit.module.css'
import { useStrings } from './strings'

export function VerdictNotice({ verdict }: { verdict: AuditVerdict }): ReactNode {
  const t = useStrings()
  const text = useText()
  const { ok, summary, faults, limits, head } = verdict
  const soundTone = limits.length > 0 ? 'warning' : 'success'
  return (
    <Notice tone={ok ? soundTone : 'danger'} title={text(summary)}>
      {[...faults, ...limits].map((finding) => (
        <p key={finding.en}>{text(finding)}</p>
      ))}
      {head && (
        <p className={styles.hash}>
          {t('head')} <code>{head}</code>
        </p>
      )}
    </Notice>
  )
}
