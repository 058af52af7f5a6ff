import { CircleAlert, CircleCheck, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Finding } from '@shared/contract/flows'
import { useText } from '../i18n'
import styles from './editor.module.css'
import { useStrings } from './strings'

export function Findings({
  findings,
  onPick,
}: {
  findings: readonly Finding[]
  onPick: (finding: Finding) => void
}): ReactNode {
  const t = useStrings()
  const text = useText()
  return (
    <ul className={styles.findings} aria-label={t('findings')} aria-live="polite">
      {findings.length === 0 && (
        <li>
          <CircleCheck />
          {t('sound')}
        </li>
      )}
      {findings.map((finding) => (
        <li key={`${finding.line} ${finding.message.en}`} data-severity={finding.severity}>
          {finding.severity === 'error' ? <CircleAlert /> : <TriangleAlert />}
          <button type="button" onClick={() => onPick(finding)}>
            <strong>{t('line', { line: finding.line })}</strong> {text(finding.message)}{' '}
            <code>{finding.path}</code>
          </button>
        </li>
      ))}
    </ul>
  )
}
